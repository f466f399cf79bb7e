"""Work out all that some dice can come to, by type of damage, with the chance of each."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator
from functools import lru_cache, reduce
from itertools import accumulate, product
from math import prod
from operator import sub
from random import Random
from typing import NamedTuple, TypeVar

from tableside import dice
from tableside.core.fighters import Harm
from tableside.dice.roller import total_of
from tableside.dice.tree import Labelled, Operation, Pool, Term, walk

MOST_OUTCOMES = 500
"""Past this, neighbouring totals are pooled. Only big dice of several types get there."""
_WIDEST_POOL = 600
_TRIAL_ROLLS = 2000
_MOST_KEPT = 1000

T = TypeVar("T")
Work = Generator[None, None, T]
"""Yields at each point where a screen may answer a tap, and then returns its result."""

Chances = dict[int, float]
Dealt = tuple[tuple[str, int], ...]


class Spread(NamedTuple):
    """Hold every outcome of some dice."""

    outcomes: tuple[Dealt, ...]
    chances: tuple[float, ...]
    steps: tuple[float, ...]
    """Where each outcome but the last ends, between 0 and 1."""


class Totals(NamedTuple):
    """Hold every total of some dice that have no types, such as a duration's."""

    totals: tuple[int, ...]
    steps: tuple[float, ...]
    mean: float

    def drawn(self, random: float) -> int:
        """Return the total on which a number from 0 up to 1 falls."""
        return self.totals[bisect(self.steps, random)]


_known: dict[Harm, Spread] = {}


def of(harm: Harm) -> Work[Spread]:
    """Work out every outcome of a harm."""
    if known := _known.get(harm):
        return known
    parts = []
    for index, (text, times) in enumerate(harm.dice):
        for label, chances in by_label(text).items():
            parts.append((index, label, reduce(_added, [chances] * times)))
            yield
    columns = [chances for _, _, chances in parts]
    while prod(map(len, columns)) > MOST_OUTCOMES:
        widest = max(range(len(columns)), key=lambda index: len(columns[index]))
        columns[widest] = _pooled(columns[widest], len(columns[widest]) * 2 // 3)
    found: defaultdict[Dealt, float] = defaultdict(float)
    for row in product(*(column.items() for column in columns)):
        results: list[list[str]] = [[] for _ in harm.dice]
        for (index, label, _), (total, _) in zip(parts, row, strict=True):
            results[index].append(_written(total, label))
        amounts = harm.rule(harm.facts, *map("+".join, results))
        found[tuple(amounts.items())] += prod(chance for _, chance in row)
        yield
    if len(_known) >= _MOST_KEPT:
        _known.clear()
    spread = Spread(tuple(found), tuple(found.values()), tuple(accumulate(found.values()))[:-1])
    return _known.setdefault(harm, spread)


@lru_cache(maxsize=256)
def totals(text: str, least: int) -> Totals:
    """Return every total of some dice, with none below `least`."""
    chances = reduce(_added, by_label(text).values(), {0: 1.0})
    each = tuple(max(least, total) for total in chances)
    mean = sum(total * chance for total, chance in zip(each, chances.values(), strict=True))
    return Totals(each, tuple(accumulate(chances.values()))[:-1], mean)


@lru_cache(maxsize=256)
def by_label(text: str) -> dict[str, Chances]:
    """Return the totals under each label, in the order written."""
    addends = list(_addends(dice.parse(text), 1, "")) if text else []
    found: dict[str, Chances] = {}
    for label, sign, term in addends:
        if (chances := _plain(term)) is None:
            return _fancy(text, addends)
        signed = {sign * total: chance for total, chance in chances.items()}
        found[label] = _added(found[label], signed) if label in found else signed
    return found


def _addends(term: Term, sign: int, label: str) -> Iterator[tuple[str, int, Term]]:
    if isinstance(term, Labelled):
        yield from _addends(term.term, sign, label or term.label)
    elif isinstance(term, Operation) and term.symbol in "+-":
        yield from _addends(term.left, sign, label)
        yield from _addends(term.right, sign if term.symbol == "+" else -sign, label)
    else:
        inner = (part.label for part in walk(term) if isinstance(part, Labelled))
        yield label or next(inner, ""), sign, term


def _plain(term: Term) -> Chances | None:
    """Count plain dice, as nearly all damage is, since loading icepool would take longer."""
    if isinstance(term, int):
        return {term: 1}
    if not isinstance(term, Pool) or term != Pool(term.position, term.size, term.sides):
        return None
    if term.size * term.sides > _WIDEST_POOL:
        return None
    ways, none = [1], [0] * term.sides
    for _ in range(term.size):  # one more die reaches each total from the `sides` totals below it
        below = [*accumulate([*none, *ways, *none[1:]])]
        ways = [*map(sub, below[term.sides :], below)]
    rolls = term.sides**term.size
    return {total: count / rolls for total, count in enumerate(ways, term.size)}


def _fancy(text: str, addends: list[tuple[str, int, Term]]) -> dict[str, Chances]:
    """Count dice exactly if they have one label and icepool can, or else roll them many times."""
    labels = dict.fromkeys(label for label, _, _ in addends)
    try:
        if len(labels) == 1:
            return {addends[0][0]: {n: float(chance) for n, chance in dice.odds(text).items()}}
    except dice.DiceError:
        pass
    source, seen = Random(0), {label: Counter[int]() for label in labels}
    for _ in range(_TRIAL_ROLLS):
        sums = dict.fromkeys(labels, 0)
        try:
            roll = dice.replay(text, lambda n, sides: source.choices(range(1, sides + 1), k=n))
            for label, sign, term in addends:
                sums[label] += sign * total_of(term, roll.dice)
        except dice.DiceError:  # it divided by zero, and deals nothing
            pass
        for label, total in sums.items():
            seen[label][total] += 1
    return {
        label: {total: count / _TRIAL_ROLLS for total, count in counts.items()}
        for label, counts in seen.items()
    }


def _added(first: Chances, second: Chances) -> Chances:
    sums: defaultdict[int, float] = defaultdict(float)
    for one, its_chance in first.items():
        for other, chance in second.items():
            sums[one + other] += its_chance * chance
    return dict(sums)


def _pooled(chances: Chances, count: int) -> Chances:
    """Return at most `count` totals, each the mean of neighbours about as likely as the rest."""
    weights, sums, below = [0.0] * count, [0.0] * count, 0.0
    for total, chance in sorted(chances.items()):
        index = min(count - 1, int((below + chance / 2) * count))
        weights[index] += chance
        sums[index] += chance * total
        below += chance
    pooled: defaultdict[int, float] = defaultdict(float)
    for weight, weighted in zip(weights, sums, strict=True):
        if weight:
            pooled[round(weighted / weight)] += weight
    return dict(pooled)


def _written(total: int, label: str) -> str:
    number = str(total) if total >= 0 else f"(0{total})"
    return f"{number}[{label}]" if label else number
