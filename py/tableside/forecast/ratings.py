"""Grade a fight by its creatures' printed challenge ratings, which is a stand-in."""

from collections.abc import Sequence
from math import floor

from tableside.table.costs import Grade

_WORTH_AT_CR_1, _WORTH_AT_CR_2 = 400, 600


def worth(rating: float) -> float:
    """Return what a creature of this CR is worth. It doubles with every 2 more."""
    if rating < 1:
        return _WORTH_AT_CR_1 * rating
    doublings, is_even = divmod(floor(rating) - 1, 2)
    return (_WORTH_AT_CR_2 if is_even else _WORTH_AT_CR_1) << doublings


def of_fight(ratings: Sequence[float]) -> int:
    """Return the highest whole CR whose worth the creatures reach together."""
    together, rating = sum(map(worth, ratings)), 0
    while worth(rating + 1) <= together + 1:  # so that three of CR 0.333 make a 1
        rating += 1
    return rating


def party_level(levels: Sequence[int | None]) -> int:
    """Return the heroes' mean level, less 1 for three or fewer, and plus 1 for six or more.

    One whose game has no levels counts only towards their number.
    """
    known = [level for level in levels if level]
    mean = floor(sum(known) / len(known) + 1 / 2)
    return mean - 1 if len(levels) <= 3 else mean + 1 if len(levels) >= 6 else mean


def grade(levels: Sequence[int | None], ratings: Sequence[float]) -> Grade | None:
    """Return the grade that the ratings give, or None if there are no levels or no ratings."""
    if not (any(levels) and ratings):
        return None
    above = of_fight(ratings) - party_level(levels)
    return "minor" if above <= 0 else "equal" if above <= 2 else "major"
