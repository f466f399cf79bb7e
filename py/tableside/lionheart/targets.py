"""What a modifier can aim at in Lionheart. All but the scores are stand-ins."""

from tableside.core.targets import Target, Targets

from .character import ABILITIES
from .stacking import FOR_SCORES, FOR_THE_REST


def _rolled(label: str, within: str = "", one: str = "") -> Target:
    return Target(label, FOR_THE_REST, within, one, has_cases=True)


TARGETS = Targets(
    {
        target.label: target
        for target in (
            _rolled("attacks", one="weapon"),
            _rolled("melee attacks", "attacks"),
            _rolled("ranged attacks", "attacks"),
            _rolled("damage", one="weapon"),
            _rolled("melee damage", "damage"),
            _rolled("ranged damage", "damage"),
            _rolled("saves", one="save"),
            _rolled("skills", one="skill"),
            _rolled("ability checks"),
            _rolled("initiative"),
            _rolled("armour class"),
            _rolled("CMB"),
            _rolled("CMD"),
            _rolled("spell DCs"),
            Target("speed", FOR_THE_REST),
            Target("maximum HP", FOR_THE_REST),
            *(Target(ability, FOR_SCORES) for ability in ABILITIES),
        )
    }
)
