"""Exact odds, counted by icepool within a budget of work."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from .errors import DiceError, TooMuchWork
from .notation import parse
from .tree import OPERATORS, Labelled, Pool, Term, pools

if TYPE_CHECKING:
    from fractions import Fraction

    from icepool import Die

WORK_LIMIT = 750_000
"""Roughly, pairs of outcomes combined."""

_RARE = 10_000
"""Explosions are followed until one more is about this unlikely."""

_COST_OF_AN_OUTCOME = 6
_COST_OF_A_POOL = 100


class Odds(Mapping[int, "Fraction"]):
    """The chance of every possible total, lowest first.

    `cut_off` maps the sides of exploding dice to the explosions followed on each die.
    """

    def __init__(self, ways: Mapping[int, int], cut_off: Mapping[int, int]) -> None:
        self._ways = dict(sorted(ways.items()))
        self._all = sum(ways.values())
        self.cut_off = cut_off

    def __getitem__(self, total: int) -> "Fraction":
        return self._share(self._ways[total])

    def __iter__(self) -> Iterator[int]:
        return iter(self._ways)

    def __len__(self) -> int:
        return len(self._ways)

    def at_least(self, target: int) -> "Fraction":
        return self._share(sum(ways for total, ways in self._ways.items() if total >= target))

    def between(self, lowest: int, highest: int) -> "Fraction":
        return self.at_least(lowest) - self.at_least(highest + 1)

    @property
    def mean(self) -> "Fraction":
        return self._share(sum(total * ways for total, ways in self._ways.items()))

    def _share(self, ways: int) -> "Fraction":
        from fractions import Fraction

        return Fraction(ways, self._all)


@lru_cache(maxsize=16)
def odds(text: str) -> Odds:
    """The exact odds of `text`. Raises TooMuchWork rather than take long."""
    term = parse(text)
    _Estimate().of(term)
    cut_off = {pool.sides: _depth(pool) for pool in pools(term) if pool.explodes}
    return Odds(dict(_die(term).items()), cut_off)


def _depth(pool: Pool) -> int:
    return math.ceil(math.log(_RARE, pool.sides)) if pool.explodes else 0


def _die(term: Term) -> "Die[int]":
    import icepool  # costs start-up time in the browser

    if isinstance(term, int):
        return icepool.Die([term])
    if isinstance(term, Labelled):
        return _die(term.term)
    if isinstance(term, Pool):
        return _pool_die(term, icepool.Die(range(1, term.sides + 1)))
    left, right = _die(term.left), _die(term.right)
    if term.symbol == "/" and 0 in right:
        raise DiceError("This roll can divide by zero, so it has no odds.")
    result: Die[int] = OPERATORS[term.symbol](left, right)
    return result


def _pool_die(pool: Pool, die: "Die[int]") -> "Die[int]":
    if pool.reroll is not None and pool.sides > 1:
        die = die.reroll([pool.reroll], depth=1)
    if not pool.selections:
        total = die = die.explode(depth=_depth(pool))
        for _ in range(pool.size - 1):  # icepool's own sum recurses once a die
            total += die
        return total
    dice: Any = die.explode_to_pool(pool.size, depth=_depth(pool))
    for keep, highest, number in pool.selections:
        if keep:
            dice = dice.highest(number) if highest else dice.lowest(number)
        else:
            dice = dice.highest(drop=number) if highest else dice.lowest(drop=number)
    result: Die[int] = dice.sum()
    return result


class _Estimate:
    """Adds up the work that `_die` would do, before any is done."""

    def __init__(self) -> None:
        self.work = 0.0

    def of(self, term: Term) -> tuple[int, int]:
        """Bounds on the number of totals, and on the size of the largest."""
        if isinstance(term, int):
            return 1, abs(term)
        if isinstance(term, Labelled):
            return self.of(term.term)
        if isinstance(term, Pool):
            return self.of_pool(term)
        (left, left_size), (right, right_size) = self.of(term.left), self.of(term.right)
        sizes = {"*": left_size * right_size, "/": left_size}
        size = sizes.get(term.symbol, left_size + right_size)
        totals = min(left * right, 2 * size + 1)
        self.spend(left * right + _COST_OF_AN_OUTCOME * totals)
        return totals, size

    def of_pool(self, pool: Pool) -> tuple[int, int]:
        chain = _depth(pool) + 1
        faces = pool.sides * chain
        if pool.selections:
            kept = min([pool.size * chain] + [s.number for s in pool.selections if s.keep])
            totals = kept * pool.sides
            self.spend(pool.sides * pool.size * totals * chain * len(pool.selections) * 2)
            # Each number of explosions is a pool of its own.
            self.spend((pool.size * chain) ** 2 * (_COST_OF_A_POOL if pool.explodes else 1))
        else:
            totals = pool.size * faces
            steps = (pool.size - 1) * totals / 2 * (faces + _COST_OF_AN_OUTCOME)
            self.spend(steps + _COST_OF_AN_OUTCOME * faces * chain)
        return totals, totals

    def spend(self, work: float) -> None:
        self.work += work
        if self.work > WORK_LIMIT:
            raise TooMuchWork("There are too many outcomes to count the exact odds quickly.")
