"""Describe the ways to change a roll with points after the dice have landed, in any game."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import NamedTuple

from tableside.dice import Roller

from .character import Character, Outcome
from .refusal import Refusal


class Spend(NamedTuple):
    """Represent one way to change one die of a character's last roll.

    `die` and `cost` tell it apart.
    """

    die: int
    cost: int
    label: str  # "2 LP: +1"
    note: str  # "makes it 15"
    trouble: str  # "Reflex missed by 1", or "" if the die is not known to have failed
    remedy: str  # "2 LP makes it succeed"
    chance: Fraction | None
    """That the die then succeeds, if its DC is known."""
    refusal: str
    take: Callable[[Roller], Outcome[Character]]


def that_matter(spends: Iterable[Spend]) -> list[Spend]:
    """Return the best spend that can be paid for on each failed die: surest, then cheapest."""
    turning = (spend for spend in spends if spend.trouble and spend.chance and not spend.refusal)
    best: dict[int, Spend] = {}
    for spend in sorted(turning, key=lambda spend: (-(spend.chance or 0), spend.cost)):
        best.setdefault(spend.die, spend)
    return list(best.values())


def find(spends: Iterable[Spend], die: int, cost: int) -> Spend:
    """Return the spend for this die at this cost, or refuse."""
    for spend in spends:
        if (spend.die, spend.cost) == (die, cost):
            return spend
    raise Refusal("That roll is over.")
