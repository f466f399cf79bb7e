"""How many of one creature make a fight minor, equal or major."""

from collections.abc import Generator, Sequence
from math import sqrt

from tableside.core.character import Character
from tableside.table import costs
from tableside.table.seats import MAX_AT_ONCE

from .runs import Kinds, Run

_BATCHES = (50, 200, 1000)


def counts(
    heroes: Sequence[Character], others: Sequence[Character], creature: Character
) -> Generator[None, None, dict[costs.Grade, range]]:
    """The numbers that have each grade beside the `others`. It pauses as a `Run` does."""
    kinds, ranks = Kinds(), {}

    def rank(count: int) -> Generator[None, None, int]:
        """Plays only as many fights as it takes to be sure of the grade."""
        run = Run(heroes, [*others, *[creature] * count], with_luck=False, kinds=kinds)
        for fights in _BATCHES:
            yield from run.until(fights)
            seen = run.seen()
            share, doubt = max(seen.hp_used, seen.magic_used), 0.8 / sqrt(fights)
            if costs.grade(share - doubt) == costs.grade(share + doubt):
                break
        return costs.GRADES.index(seen.grade)

    firsts = [1]
    for wanted in range(1, len(costs.GRADES)):
        low, high = firsts[-1], MAX_AT_ONCE + 1
        while low < high:
            count = min((low + high) // 2, 2 * low)  # small fights are the quickest to play
            if count not in ranks:
                ranks[count] = yield from rank(count)
            low, high = (low, count) if ranks[count] >= wanted else (count + 1, high)
        firsts.append(low)
    spans = map(range, firsts, [*firsts[1:], MAX_AT_ONCE + 1])
    return dict(zip(costs.GRADES, spans, strict=True))
