"""Find how many of one creature make a fight minor, equal or major."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from tableside.core.character import Character
from tableside.table.costs import GRADES, Grade
from tableside.table.seats import MAX_AT_ONCE

from .figures import DEADLY, MAJOR, Forecast
from .kinds import Families
from .runs import Run
from .spreads import Work

_GLANCE = 20
_BATCHES = (40, 100, 300, 1000)
"""The last is as many fights as a card shows, and they are the same fights."""
_STANDARD_ERRORS = 3.3
_TOO_HARD = len(GRADES)


class Suggested(NamedTuple):
    """Hold a number for each grade, or None where no number has it."""

    counts: dict[Grade, int | None]
    hardest: Forecast
    """That of the largest of them, which has the doubts of all."""


def counts(
    heroes: Sequence[Character],
    others: Sequence[Character],
    creature: Character,
    families: Families | None = None,
) -> Work[Suggested]:
    """Return a number for each grade, beside the `others`.

    A few fights find roughly where each grade lies. A number in the middle of that is then played
    until its grade is sure, and given up for another if it turns out to be wrong.
    """
    families = families or Families()
    runs: dict[int, Run] = {}

    def rank(count: int, batches: Sequence[int]) -> Work[int]:
        if count not in runs:
            runs[count] = Run(heroes, [*others, *[creature] * count], families=families)
        for fights in batches:
            yield from runs[count].until(fights)
            if _is_sure(seen := runs[count].seen()):
                break
        return _TOO_HARD if seen.is_deadly or seen.grade is None else GRADES.index(seen.grade)

    firsts = [1]
    for wanted in range(1, _TOO_HARD + 1):
        low, high = firsts[-1], MAX_AT_ONCE + 1
        while high - low > low // 10:  # among many, one more makes little odds
            count = min((low + high) // 2, 2 * low)  # small fights are the quickest to play
            is_enough = (yield from rank(count, [_GLANCE])) >= wanted
            low, high = (low, count) if is_enough else (count + 1, high)
        firsts.append(high)

    found: dict[Grade, int | None] = dict.fromkeys(GRADES)
    for wanted, grade in enumerate(GRADES):
        low, high = 1, MAX_AT_ONCE
        count = (firsts[wanted] + firsts[wanted + 1] - 1) // 2
        while low <= high:
            count = max(low, min(count, high))
            if (reached := (yield from rank(count, _BATCHES))) == wanted:
                found[grade] = count
                break
            low, high = (count + 1, high) if reached < wanted else (low, count - 1)
            count += count // 10 if reached < wanted else -(count // 10)
    return Suggested(found, runs[max(filter(None, found.values()), default=min(runs))].seen())


def _is_sure(seen: Forecast) -> bool:
    """Tell whether more fights could hardly change the verdict."""

    def is_clear(chance: float, line: float) -> bool:
        return abs(chance - line) > _STANDARD_ERRORS * sqrt(line * (1 - line) / seen.fights)

    if seen.losses >= MAJOR:
        return is_clear(seen.losses, DEADLY) and is_clear(seen.losses, MAJOR)
    half = (1 - seen.draws) / 2
    lines = [(seen.losses, MAJOR), (seen.draws, 1 / 2)]
    if seen.draws < 1 / 2:
        lines += [(seen.grades["minor"], half), (seen.grades["major"], half)]
    return all(is_clear(chance, line) for chance, line in lines)
