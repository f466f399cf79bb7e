"""A LiMa character as a forecast plays them. Every figure comes from the table's own rules."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial

from tableside import dice
from tableside.core import trackers
from tableside.core.combat import ArmourClasses
from tableside.core.damage import Amounts, Taking
from tableside.core.explained import total
from tableside.core.fighters import (
    FACES,
    AttackProfile,
    Casting,
    Face,
    Fighter,
    Harm,
    Luck,
    Price,
    left_aside,
)
from tableside.core.refusal import why_not
from tableside.core.results import chance_to_meet

from . import pools, rolls, tasks
from .character import Character
from .damage import damage_by_type

_PE = "PE"


def of(
    character: Character, strikes: list[tasks.Task], taken: Callable[[Amounts, Taking], int]
) -> Fighter:
    left: dict[Hashable, int] = {tracker.key: tracker.left for tracker in character.trackers}
    dodge = tasks.dodge(character).bonus.value
    return Fighter(
        initiative=tasks.initiative(character).bonus.value,
        attacks=tuple((_strike(character, task),) * character.attacks for task in strikes),
        castings=tuple(_castings(character)),
        pools=left | {_PE: pools.pe(character)},
        suffers=lambda amounts, how: (taken(amounts, how), False),
        saves=lambda _, dc, bought: float(chance_to_meet(dodge, dc, decisive=False)),
        dodge=dodge,
        luck=Luck(character.sp, reroll=rolls.REROLL_COST),
        unplayed=(*_unplayed(character), *left_aside(character)),
    )


def _price(character: Character, task: tasks.Task) -> Price:
    tracker = trackers.named(character, task.uses)
    return (*([(tracker.key, 1)] if tracker else []), *([(_PE, task.pe)] if task.pe else []))


def _harm(character: Character, task: tasks.Task) -> Harm:
    _, text, parts = rolls.damage_of(character, task.source)
    return Harm(((text, 1),), _dealt, total(parts).value)


def _dealt(bonus: int, result: str) -> Amounts:
    return damage_by_type(dice.replay(result, ()), bonus)


def _healed(_: None, result: str) -> Amounts:
    return {"": max(0, dice.replay(result, ()).total)}


def _strike(character: Character, task: tasks.Task) -> AttackProfile:
    faces = partial(_faces, task.bonus.value)
    return AttackProfile(faces, _harm(character, task), price=_price(character, task))


@lru_cache(maxsize=200)
def _faces(bonus: int, armour: ArmourClasses | None, bought: int) -> tuple[Face, ...]:
    """The faces that land are the highest."""
    misses = 20 * (1 - chance_to_meet(bonus, armour.full, decisive=False)) if armour else 0
    return tuple(Face(face + bonus, face > int(misses)) for face in FACES)


def _castings(character: Character) -> Iterator[Casting]:
    for power in character.powers:
        task = tasks.cast(character, power.key)
        if (power.damage or power.healing) and not why_not(rolls.afford, character, task):
            works = 1 if task.dc is None else chance_to_meet(task.bonus.value, task.dc, False)
            yield Casting(
                _harm(character, task) if power.damage else Harm(((power.healing, 1),), _healed),
                _price(character, task),
                magic=task.pe,
                works=float(works),
                heals=not power.damage,
            )


def _unplayed(character: Character) -> Iterator[str]:
    yield from (power.name for power in character.powers if not (power.damage or power.healing))
