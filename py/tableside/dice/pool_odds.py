"""Plan how to count one pool's odds with icepool, and estimate what that will cost.

Work is measured in pairs of outcomes combined, about a microsecond each on CPython.
The constants are fitted to timings.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, cast

from .tree import Pool

if TYPE_CHECKING:
    from icepool import Die

_RARE = 10_000
"""Explosions are followed until one more is about this unlikely."""

Charge = Callable[[float], None]


class Uncounted(NamedTuple):
    """Hold odds that are not counted yet."""

    totals: int  # at most this many
    largest: int  # no total is further from 0
    bits: float  # the size of the numbers that count the ways
    count_ways: Callable[[], "Die[int]"]


class _Kept(NamedTuple):
    """Hold of `size` dice sorted from the lowest, those from `start` up to `stop`."""

    size: int
    start: int
    stop: int


def depth(pool: Pool) -> int:
    """Return how many explosions of each die are followed."""
    return math.ceil(math.log(_RARE, pool.sides)) if pool.explodes else 0


def work_of(pairs: float, totals: float, bits: float, other_bits: float = 0) -> float:
    """Estimate the work of making `totals` outcomes from `pairs`, with counts of so many bits."""
    arithmetic = (bits + other_bits) / 2000 + bits * other_bits / 400_000
    return 100 + (pairs + 8 * totals) * (1 + arithmetic)


def plan(pool: Pool, spend: Charge) -> Uncounted:
    """Choose how to count a pool's odds, and tell `spend` of all the work before it is done."""
    chain = depth(pool) + 1
    bits = pool.size * chain * math.log2(pool.sides) * (1 if pool.reroll is None else 2)
    spend(30 * pool.sides * chain)
    first = pool.selections[0] if pool.selections else None
    if first is None:
        faces = pool.sides * chain
        spend(_work_of_sum(pool.size, faces, bits))
        totals = pool.size * faces
        return Uncounted(totals, totals, bits, lambda: _sum(_chain(pool), pool.size))
    if pool.explodes and (first.highest or not first.keep):
        return _plan_explosions(pool, bits, spend)
    # A die that explodes shows the top face, so the lowest dice are among those that end a chain.
    kept = _kept(pool, pool.size)
    spend(_work_of_keeping(kept, pool.sides, bits))
    totals = max(1, (kept.stop - kept.start) * pool.sides)
    return Uncounted(totals, totals, bits, lambda: _keep(_last_of_chain(pool), kept))


def _plan_explosions(pool: Pool, bits: float, spend: Charge) -> Uncounted:
    """Plan an exploding pool that keeps or drops dice.

    Top faces sort last, so each number of them only adds to what is kept of the other dice.
    """
    chain = depth(pool) + 1
    half = pool.size**2 * chain / 8 + pool.size * chain / 2
    spend(2 * work_of(half**2, 6 * half, bits / 2, bits / 2))
    tops_kept: dict[_Kept, Counter[int]] = defaultdict(Counter)
    for (tops, others), ways in _tops_and_others(pool).items():
        _, start, stop = _kept(pool, tops + others)
        low = _Kept(others, start, min(stop, others))
        number = max(0, low.stop - low.start)
        tops_kept[low if number else _Kept(0, 0, 0)][(stop - start - number) * pool.sides] += ways
    largest = 1
    for kept, added in tops_kept.items():
        totals = (kept.stop - kept.start) * pool.sides + 1
        largest = max(largest, totals + max(added))
        spend(_work_of_keeping(kept, pool.sides - 1, bits / chain))
        spend(work_of(totals * len(added), 3 * (totals + max(added)), bits))

    def count_ways() -> "Die[int]":
        from icepool import Die

        other = _die(pool).reroll([pool.sides], depth="inf")
        dice = [_keep(other, kept) + Die(added) for kept, added in tops_kept.items()]
        return Die(dice, times=[added.total() for added in tops_kept.values()])

    return Uncounted(largest, largest, bits, count_ways)


def _tops_and_others(pool: Pool) -> dict[tuple[int, int], int]:
    """Return the ways to end with so many dice on the top face, and so many not."""
    from icepool import Die

    base, die, chain = pool.size + 1, _die(pool), depth(pool) + 1
    every, top = die.denominator(), die.quantity(pool.sides)
    # The two counts are digits of one number, which icepool adds faster than a pair.
    one = {n * base + 1: top**n * (every - top) * every ** (chain - n - 1) for n in range(chain)}
    both = _sum(Die(one | {chain * base: top**chain}), pool.size)
    return {divmod(number, base): ways for number, ways in both.items()}


def _die(pool: Pool) -> "Die[int]":
    from icepool import Die  # costs start-up time in the browser

    die: Die[int] = Die(range(1, pool.sides + 1))
    return die if pool.reroll is None or pool.sides == 1 else die.reroll([pool.reroll], depth=1)


def _chain(pool: Pool) -> "Die[int]":
    return _die(pool).explode(depth=depth(pool))


def _last_of_chain(pool: Pool) -> "Die[int]":
    die = _die(pool)
    return die.reroll([pool.sides], depth=depth(pool)) if pool.explodes else die


def _kept(pool: Pool, size: int) -> _Kept:
    start, stop = 0, size
    for keep, highest, number in pool.selections:
        moved = stop - start - number if keep else number
        start, stop = (start + moved, stop) if keep == highest else (start, stop - moved)
    return _Kept(size, start, stop)


def _sum(die: "Die[int]", size: int) -> "Die[int]":
    """Add up `size` dice by doubling, since icepool's own sum recurses once for each die."""
    if size == 1:
        return die
    half = _sum(die, size // 2)
    return half + half + die if size % 2 else half + half


def _work_of_sum(size: int, faces: int, bits: float) -> float:
    if size == 1:
        return 0
    half = size // 2 * (faces - 1) + 1
    doubling = work_of(half**2, 2 * half, bits / 2, bits / 2)
    odd_one = size % 2 * work_of(2 * half * faces, 2 * half + faces, bits)
    return _work_of_sum(size // 2, faces, bits / 2) + doubling + odd_one


def _keep(die: "Die[int]", kept: _Kept) -> "Die[int]":
    from icepool import Die

    size, start, stop = kept
    if start == stop:
        return Die([0])
    if stop - start == size:
        return _sum(die, size)
    if stop - start == 1 and (start == 0 or stop == size):
        return die.lowest(size) if start == 0 else die.highest(size)
    if _work_of_dropping_one(kept, len(die), 0) < _work_of_sorting(kept, len(die), 0):
        return _drop_lowest(die, size) if start else -_drop_lowest(-die, size)
    return cast("Die[int]", die.pool(size)[start:stop].sum())


def _work_of_keeping(kept: _Kept, faces: int, bits: float) -> float:
    size, start, stop = kept
    if stop - start in (0, size):
        return _work_of_sum(max(1, stop - start), faces, bits)
    if stop - start == 1 and (start == 0 or stop == size):
        return work_of(faces * bits / 40, faces, bits)
    return min(_work_of_dropping_one(kept, faces, bits), _work_of_sorting(kept, faces, bits))


def _drop_lowest(die: "Die[int]", size: int) -> "Die[int]":
    """Return the odds of `size` dice without the lowest.

    The lowest die is a 2 when all are at least 2, but not all are at least 3.
    """
    from icepool import Die

    ways: Counter[int] = Counter()
    above: dict[int, int] = {}
    for lowest in reversed(die.outcomes()):
        faces = {face: count for face, count in die.items() if face >= lowest}
        at_least = dict(_sum(Die(faces), size).items())
        for total, count in at_least.items():
            ways[total - lowest] += count - above.get(total, 0)
        above = at_least
    return Die(+ways)


def _work_of_dropping_one(kept: _Kept, faces: int, bits: float) -> float:
    if kept.stop - kept.start != kept.size - 1:
        return math.inf
    return sum(_work_of_sum(kept.size, left, bits) for left in range(1, faces + 1))


def _work_of_sorting(kept: _Kept, faces: int, bits: float) -> float:
    """Estimate the work of icepool's own way of keeping dice.

    icepool goes face by face from the nearer end, with a state for each count and total.
    """
    size, start, stop = kept
    reach, number = min(stop, size - start), stop - start
    splits = 22 * (faces - 1) * reach * (size - (reach - 1) / 2)
    sums = reach * (reach + 1) * number * (faces - 2) ** 2 / 7
    smaller_dice, binomials = 3 * faces**2 * reach, size**2 / 2
    return work_of(splits + sums + smaller_dice + binomials, 0, bits / 4)
