"""How LiMa plugs in."""

from tableside.core import rolls as core
from tableside.core.game import Game
from tableside.dice import Roller

from . import catalogue, combat, evening, gear, ledger, paper, pools, rewards, rolls, tasks
from .character import STAT_NAMES, STATS, Character, HouseRules, Outcome
from .targets import TARGETS
from .warnings import warnings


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


GAME: Game[Character] = Game(
    character=Character,
    house_rules=HouseRules,
    points="SP",
    combat=lambda: combat.COMBAT,
    copies=lambda: rewards.RULES,
    paper=lambda: paper.PAPER,
    evening=lambda: evening.RULES,
    catalogue=lambda: catalogue.CATALOGUE,
    initiative=initiative,
    rolled_initiative=core.rolled_initiative,
    is_beaten=pools.is_down,
    rest=pools.sleep,
    check_bonuses=lambda character: core.bonuses(_tasks(character)),
    check=check,
    spends=rolls.offers,
    untrained=_untrained,
    targets=TARGETS,
    warnings=warnings,
    vitals=pools.state_of,
    burden=lambda character: "encumbered" if gear.is_encumbered(character) else "",
    award=ledger.award,
    has_coins=False,
)
