"""How a LiMa character takes part in battles and group actions."""

from tableside.core import rolls as core
from tableside.core.combat import Combat
from tableside.core.game import Game
from tableside.dice import Roller

from . import gear, ledger, pools, rolls, tasks
from ._warnings import warnings
from .character import STAT_NAMES, STATS, Character, HouseRules, Outcome
from .targets import TARGETS


def _tasks(character: Character) -> dict[str, tasks.Task]:
    return core.by_name(
        [tasks.dodge(character), *(tasks.stat_check(character, stat) for stat in STATS)],
        [(tasks.skill_check(character, skill.key), "skill") for skill in character.skills],
    )


def _untrained(character: Character, name: str) -> str:
    skill = _tasks(character)[name].skill
    return STAT_NAMES[skill.stat] if skill else name


def initiative(character: Character, roller: Roller) -> tuple[Outcome, int]:
    return core.with_total(rolls.attempt(character, tasks.initiative(character), roller))


def check(character: Character, name: str, dc: int | None, roller: Roller) -> tuple[Outcome, int]:
    task = core.asked_for(character, _tasks(character), name)
    return core.with_total(rolls.attempt(character, task, roller, dc=dc))


def _load_combat() -> Combat[Character]:
    from ._combat import COMBAT  # no sheet needs it

    return COMBAT


GAME: Game[Character] = Game(
    character=Character,
    house_rules=HouseRules,
    initiative=initiative,
    rolled_initiative=core.rolled_initiative,
    is_beaten=pools.is_down,
    rest=pools.sleep,
    check_bonuses=lambda character: core.bonuses(_tasks(character)),
    check=check,
    untrained=_untrained,
    targets=TARGETS,
    warnings=warnings,
    vitals=pools.state_of,
    burden=lambda character: "encumbered" if gear.is_encumbered(character) else "",
    award=ledger.award,
    combat=_load_combat,
)
