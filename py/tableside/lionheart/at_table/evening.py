"""What an evening's record needs to know of Lionheart heroes."""

from collections.abc import Iterator
from dataclasses import replace

from tableside.core import recent
from tableside.core.game import EveningRules
from tableside.core.refusal import Refusal
from tableside.core.reserves import Moment, Reserves
from tableside.core.results import Result

from .. import points, scores
from ..character import MAX_LEVEL, Character, Outcome
from ..edits import equipment
from ..facts.kept_attack import AttackRoll
from ..facts.kept_d20 import D20
from ..magic import books


def grant_level(character: Character, count: int = 1) -> Outcome:
    """The player takes it, with their own die. A negative `count` takes the grant back."""
    name, granted = character.name, character.levels_granted + count
    if granted < 0:
        raise Refusal(f"{name} has already taken that level.")
    if character.level + granted > MAX_LEVEL:
        raise Refusal(f"{name} cannot pass level {MAX_LEVEL}.")
    told = f"{name} is granted a level." if count > 0 else f"{name}’s new level is taken back."
    return Outcome(replace(character, levels_granted=granted), told)


def _reserves(character: Character) -> Reserves:
    each = books.each(character)
    levels = [(book, level) for book in each for level in range(1, len(book.slots) + 1)]
    return Reserves(
        hp=scores.hp(character),
        most_hp=scores.hp_maximum(character).value,
        magic=sum(level * book.left_at(level) for book, level in levels),
        most_magic=sum(level * book.slots_at(level) for book, level in levels),
        points=character.lp,
    )


def _cheated_death(before: Character, after: Character) -> bool:
    """A copy's LP are paid elsewhere, and show only at the next scan."""
    paid = before.lp - after.lp
    if after.copy:
        return before.dead and not after.dead and (after.stable or paid >= points.CHEAT_DEATH_COST)
    return after.stable and (paid == points.CHEAT_DEATH_COST or (before.dead and after.is_npc))


def _moments(before: Character, after: Character) -> Iterator[Moment]:
    if _cheated_death(before, after):
        yield Moment("cheated death", after.name)
    was, now = before.last_roll, after.last_roll
    if now is None or now is was:
        return
    old, new = _d20s(was) if was and recent.goes_on(was, now) else [], _d20s(now)
    twenties = sum(d20.natural == 20 for d20 in new) - sum(d20.natural == 20 for d20 in old)
    yield from [Moment("natural 20", after.name, now.name)] * twenties
    if sum(map(_was_turned, new)) > sum(map(_was_turned, old)):
        yield Moment("luck", after.name, now.name)


def _d20s(roll: Result) -> list[D20]:
    if isinstance(roll, AttackRoll):
        return [d20 for swing in roll.swings for d20 in (swing.d20, swing.confirmation) if d20]
    return [roll] if isinstance(roll, D20) else []


def _was_turned(d20: D20) -> bool:
    if not (d20.took_a_use and d20.succeeds):
        return False
    return not replace(d20, before=0, after=0, second_face=None).succeeds


RULES: EveningRules[Character] = EveningRules(
    magic="spell slots",
    reserves=_reserves,
    moments=_moments,
    add_coins=lambda character, coin, amount: equipment.add_coins(character, coin, amount),
    grant_level=grant_level,
)
