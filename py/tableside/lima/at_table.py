"""How a LiMa character takes part in battles and group actions."""

from tableside.core import keyed
from tableside.core.game import INITIATIVE, Game
from tableside.core.refusal import Refusal
from tableside.dice import Roller

from . import pools, rolls, tasks
from .character import STAT_NAMES, STATS, Character, HouseRules, Outcome


def _tasks(character: Character) -> dict[str, tasks.Task]:
    common = [tasks.dodge(character), *(tasks.stat_check(character, stat) for stat in STATS)]
    skills = [
        task._replace(name=f"{task.name} (skill)") if keyed.named(common, task.name) else task
        for task in (tasks.skill_check(character, skill.key) for skill in character.skills)
    ]
    return keyed.by_name([*common, *skills])


def _untrained(character: Character, name: str) -> str:
    skill = _tasks(character)[name].skill
    return STAT_NAMES[skill.stat] if skill else name


def _roll(
    character: Character, task: tasks.Task, dc: int | None, roller: Roller
) -> tuple[Outcome, int]:
    outcome = rolls.attempt(character, task, roller, dc=dc)
    return outcome, rolls.last_roll(outcome.character).total


def initiative(character: Character, roller: Roller) -> tuple[Outcome, int]:
    """A stand-in: d20 + ASKL."""
    return _roll(
        character, tasks.stat_check(character, "AGI")._replace(name=INITIATIVE), None, roller
    )


def check(character: Character, name: str, dc: int | None, roller: Roller) -> tuple[Outcome, int]:
    if (task := keyed.named(_tasks(character).values(), name)) is None:
        raise Refusal(f"{character.name} has no {name}.")
    return _roll(character, task, dc, roller)


GAME = Game(
    character=Character,
    house_rules=HouseRules,
    initiative=initiative,
    rolled_initiative=lambda c: (
        c.last_roll.total if c.last_roll and c.last_roll.name == INITIATIVE else None
    ),
    is_beaten=pools.is_down,
    take_hit=pools.take_hit,
    rest=pools.sleep,
    check_bonuses=lambda character: {
        name: task.bonus.value for name, task in _tasks(character).items()
    },
    check=check,
    untrained=_untrained,
)
