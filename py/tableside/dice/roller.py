"""Throw the dice of an expression and add them up."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .errors import DiceError
from .faces import Given, Roller, check_face, secure
from .mistakes import check
from .notation import parse
from .tree import OPERATORS, Labelled, Pool, Term, pools


class Die(NamedTuple):
    """Represent one die as it lies on the table. Dice that do not count stay in the roll."""

    pool: Pool
    face: int
    rerolled: bool = False
    exploded: bool = False
    dropped: bool = False

    @property
    def sides(self) -> int:
        """Return the number of sides."""
        return self.pool.sides

    @property
    def counts(self) -> bool:
        """Tell whether it adds to the total, being neither rerolled nor dropped."""
        return not (self.rerolled or self.dropped)


class Roll(NamedTuple):
    """Represent a finished roll. `dice` are in the order thrown, so `faces` replays it."""

    text: str
    dice: tuple[Die, ...]
    total: int

    @property
    def faces(self) -> tuple[int, ...]:
        """Return every face, in the order thrown."""
        return tuple(die.face for die in self.dice)

    def with_face(self, index: int, face: int) -> "Roll":
        """Return this roll with one die turned to `face`, which neither explodes nor rerolls."""
        check_face(face, self.dice[index].sides)
        dice = list(self.dice)
        dice[index] = dice[index]._replace(face=face)
        return _count(self.text, dice)


def roll(text: str, faces: Iterable[int] | Roller | None = None) -> Roll:
    """Roll `text`. `faces` is a Roller, or exactly the faces thrown, left to right.

    A pool takes its first throw, then its rerolls, then its explosions.
    """
    check(text)
    return replay(text, secure if faces is None else faces)


def replay(text: str, faces: Iterable[int] | Roller) -> Roll:
    """Roll like `roll`, but accept a likely mistake, since stored text must always open."""
    if callable(faces):
        return _count(text, [die for pool in pools(parse(text)) for die in _throw(pool, faces)])
    given = Given(faces)
    result = replay(text, given)
    if given.unused:
        raise DiceError(f"Too many faces: {text} takes {len(result.dice)} here.")
    return result


def total_of(term: Term, dice: Sequence[Die]) -> int:
    """Work out a term from the dice that were thrown for it."""
    if isinstance(term, int):
        return term
    if isinstance(term, Labelled):
        return total_of(term.term, dice)
    if isinstance(term, Pool):
        return sum(die.face for die in dice if die.pool == term and die.counts)
    left, right = total_of(term.left, dice), total_of(term.right, dice)
    if term.symbol == "/" and right == 0:
        raise DiceError("This roll divides by zero.")
    return int(OPERATORS[term.symbol](left, right))


def _throw(pool: Pool, roller: Roller) -> list[Die]:
    dice: list[Die] = []

    def land(count: int, reroll: int | None) -> list[Die]:
        return [
            Die(pool, face, face == reroll, pool.explodes and reroll != face == pool.sides)
            for face in (roller(count, pool.sides) if count else ())
        ]

    count = pool.size
    while count:
        wave = land(count, pool.reroll)
        wave += land(sum(die.rerolled for die in wave), None)
        dice += wave
        count = sum(die.exploded for die in wave)
    return dice


def _count(text: str, dice: Sequence[Die]) -> Roll:
    term = parse(text)
    dropped = {index for pool in pools(term) for index in _dropped(pool, dice)}
    marked = tuple(die._replace(dropped=index in dropped) for index, die in enumerate(dice))
    return Roll(text, marked, total_of(term, marked))


def _dropped(pool: Pool, dice: Sequence[Die]) -> set[int]:
    thrown = [index for index, die in enumerate(dice) if die.pool == pool and not die.rerolled]
    kept = thrown
    for keep, highest, number in pool.selections:
        ranked = sorted(kept, key=lambda index: dice[index].face, reverse=highest)
        kept = ranked[:number] if keep else ranked[number:]
    return set(thrown) - set(kept)
