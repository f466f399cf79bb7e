"""What a modifier can aim at in Lionheart. All but the scores are stand-ins."""

from tableside.core.modifiers import Modifier
from tableside.core.targets import Target, Targets

from .character import ABILITIES
from .stacking import BEST_ONLY, FOR_SCORES, FOR_THE_REST

SWITCHES = ("flat-footed", "half speed", "power attack", "acts while dying")
"""Targets that are on or off. A modifier of +1 turns one on."""


class _Targets(Targets):
    def written(self, modifier: Modifier, with_kind: bool = True) -> str:
        if modifier.target == "power attack" and modifier.amount > 0:
            return "trades melee accuracy for damage"
        if modifier.target in SWITCHES and modifier.amount > 0:
            return modifier.target
        if modifier.target in ("resistance", "damage reduction") and modifier.amount > 0:
            return f"{modifier.only} {modifier.target} {modifier.amount}".strip()
        return super().written(modifier, with_kind and modifier.kind != "racial")


def _rolled(label: str, within: str = "", one: str = "") -> Target:
    return Target(label, FOR_THE_REST, within, one, has_cases=True)


TARGETS = _Targets(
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
            Target("damage reduction", BEST_ONLY),
            Target("resistance", BEST_ONLY, one="type of damage"),
            Target("extra attack", FOR_THE_REST),
            *(Target(switch, FOR_THE_REST) for switch in SWITCHES),
            *(Target(ability, FOR_SCORES) for ability in ABILITIES),
        )
    }
)
