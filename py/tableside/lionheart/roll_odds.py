"""Works out the exact chance of a roll with each bonus that LP can buy before it."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from tableside.core.refusal import why_not

from . import rolls
from .character import Character
from .facts.kept_d20 import D20


class Option(NamedTuple):
    """Offer so many LP for as large a bonus. `chance` is of meeting the DC."""

    cost: int
    chance: Fraction | None
    refusal: str


def before(character: Character, test: rolls.Test) -> list[Option]:
    """Return an option for each number of LP that could be spent before a test, from 0 up."""
    return [
        Option(
            bonus,
            _chance(test.dc, partial(test.landing, before=bonus)),
            why_not(rolls.afford_before, character, bonus),
        )
        for bonus in range(rolls.MOST_BEFORE + 1)
    ]


def _chance(dc: int | None, landing: Callable[[int], D20]) -> Fraction | None:
    return None if dc is None else Fraction(sum(landing(f).succeeds for f in range(1, 21)), 20)
