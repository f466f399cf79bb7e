"""Count exact odds with icepool, within a budget of work."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from .errors import DiceError, TooMuchWork
from .notation import parse
from .pool_odds import Uncounted, depth, plan, work_of
from .tree import OPERATORS, Labelled, Pool, Term, pools

if TYPE_CHECKING:
    from fractions import Fraction

    from icepool import Die

WORK_LIMIT = 750_000
"""Roughly, pairs of outcomes combined."""


class Odds(Mapping[int, "Fraction"]):
    """Map every possible total to its chance, lowest first.

    `cut_off` maps the sides of exploding dice to the explosions followed on each die.
    """

    def __init__(self, ways: Mapping[int, int], cut_off: Mapping[int, int]) -> None:
        self._ways = dict(sorted(ways.items()))
        self._totals = list(self._ways)
        self._below = [0, *accumulate(self._ways.values())]
        self._all = self._below[-1]
        self.cut_off = cut_off

    def __getitem__(self, total: int) -> "Fraction":
        return self._share(self._ways[total])

    def __iter__(self) -> Iterator[int]:
        return iter(self._ways)

    def __len__(self) -> int:
        return len(self._ways)

    def at_least(self, target: int) -> "Fraction":
        """Return the chance of a total of `target` or more."""
        return self._share(self._all - self._below[bisect_left(self._totals, target)])

    def between(self, lowest: int, highest: int) -> "Fraction":
        """Return the chance of a total from `lowest` to `highest`, both included."""
        return self.at_least(lowest) - self.at_least(highest + 1)

    @property
    def mean(self) -> "Fraction":
        """Return the average total."""
        return self._share(sum(total * ways for total, ways in self._ways.items()))

    def _share(self, ways: int) -> "Fraction":
        from fractions import Fraction

        return Fraction(ways, self._all)


@lru_cache(maxsize=16)
def odds(text: str, *, work_limit: int = WORK_LIMIT) -> Odds:
    """Return the exact odds of `text`. Raises TooMuchWork rather than take long."""
    term = parse(text)
    die = _Planner(work_limit).of(term).count_ways()
    cut_off = {pool.sides: depth(pool) for pool in pools(term) if pool.explodes}
    return Odds(dict(die.items()), cut_off)


def _constant(number: int) -> "Die[int]":
    from icepool import Die  # costs start-up time in the browser

    return Die([number])


def _combined(symbol: str, left: "Die[int]", right: "Die[int]") -> "Die[int]":
    if symbol == "/" and 0 in right:
        raise DiceError("This roll can divide by zero, so it has no odds.")
    result: Die[int] = OPERATORS[symbol](left, right)
    return result


class _Planner:
    """Add up the work of counting a whole roll, before that is done."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.work = 0.0

    def of(self, term: Term) -> Uncounted:
        """Plan how to count a term's odds, and charge for the work."""
        if isinstance(term, int):
            return Uncounted(1, abs(term), 0, lambda: _constant(term))
        if isinstance(term, Labelled):
            return self.of(term.term)
        if isinstance(term, Pool):
            return plan(term, self.spend)
        left, right = self.of(term.left), self.of(term.right)
        sizes = {"*": left.largest * right.largest, "/": left.largest}
        largest = sizes.get(term.symbol, left.largest + right.largest)
        pairs, bits = left.totals * right.totals, left.bits + right.bits
        totals = min(pairs, 2 * largest + 1)
        self.spend(work_of(pairs, totals, left.bits, right.bits))
        return Uncounted(
            totals,
            largest,
            bits,
            lambda: _combined(term.symbol, left.count_ways(), right.count_ways()),
        )

    def spend(self, work: float) -> None:
        """Add to the work so far, and raise TooMuchWork past the limit."""
        self.work += work
        if self.work > self.limit:
            raise TooMuchWork("There are too many outcomes to count the exact odds quickly.")
