"""Draw the buttons that spend points on a last roll, in any game and on any screen."""

from collections.abc import Iterable

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.core.spends import Spend, find
from tableside.core.words import capital

from ...runtime import Control, Tap, on, quiet_move
from . import results


def menu(spends: Iterable[Spend], *, needless: bool = False) -> h.Element:
    """Draw each spend on one die by what it buys, with the reason for any that is refused."""
    return h.div(class_=["spends", {"needless": needless}])[
        [
            results.option(
                spend.label,
                spend.refusal or spend.note,
                None if spend.refusal else spend.chance,
                on(take, spend.die, spend.cost),
                off=bool(spend.refusal),
            )
            for spend in spends
        ]
    ]


def remedies(spends: Iterable[Spend]) -> h.Element:
    """Draw each spend by the failure that it would turn."""
    return h.div(".spends")[[remedy(spend, on(take, spend.die, spend.cost)) for spend in spends]]


def remedy(spend: Spend, control: Control, whose: str = "") -> h.Node:
    """Draw a spend by the failure that it would turn."""
    trouble = f"{whose}’s {spend.trouble}" if whose else capital(spend.trouble)
    return results.option(spend.remedy, trouble, spend.chance, control)


@quiet_move
def take(character: Character, tap: Tap, die: int, cost: int) -> Outcome[Character]:
    """Spend points on one die of the last roll."""
    return find(game_of(character).spends(character), die, cost).take(tap.dice)
