"""What each way of spending LP on a roll would cost, and its exact chance."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from tableside.core.refusal import why_not

from . import rolls
from .character import Character
from .facts.kept_d20 import D20


class Option(NamedTuple):
    """A bonus of `bonus`, or a reroll if that is None. `chance` is of meeting the DC."""

    bonus: int | None
    cost: int
    chance: Fraction | None
    refusal: str


def before(character: Character, test: rolls.Test) -> list[Option]:
    return [
        Option(
            bonus,
            bonus,
            _chance(test.dc, partial(test.landing, before=bonus)),
            why_not(rolls.afford_before, character, bonus),
        )
        for bonus in range(rolls.MOST_BEFORE + 1)
    ]


def after(character: Character) -> list[Option]:
    d20 = rolls.last_roll(character)
    settled = "" if d20.by_the_die is None else f"No bonus changes a natural {d20.natural}."
    bonuses = [
        Option(
            bonus,
            cost,
            None if d20.dc is None else Fraction(replace(d20, after=bonus).succeeds),
            why_not(rolls.afford_after, character, cost) or settled,
        )
        for bonus, cost in rolls.AFTER_COSTS.items()
    ]
    rerolled = _chance(d20.dc, lambda face: replace(d20, second_face=face))
    refusal = why_not(rolls.afford_reroll, character)
    return [*bonuses, Option(None, rolls.REROLL_COST, rerolled, refusal)]


def chance_of_higher(d20: D20) -> Fraction:
    return Fraction(20 - d20.natural, 20)


def _chance(dc: int | None, landing: Callable[[int], D20]) -> Fraction | None:
    return None if dc is None else Fraction(sum(landing(f).succeeds for f in range(1, 21)), 20)
