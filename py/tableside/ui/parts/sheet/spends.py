"""The buttons that spend points on a character's last roll, in any game and on any screen."""

from collections.abc import Iterable

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.core.spends import Spend
from tableside.core.words import capital

from ...runtime import Tap, on, quiet_move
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


def remedy(character: Character, spend: Spend) -> h.Node:
    """Draw a spend by the failure that it would turn."""
    control = on(take, spend.die, spend.cost).about(character.id)
    return results.option(spend.remedy, capital(spend.trouble), spend.chance, control)


@quiet_move
def take(character: Character, tap: Tap, die: int, cost: int) -> Outcome[Character]:
    for spend in game_of(character).spends(character):
        if (spend.die, spend.cost) == (die, cost):
            return spend.take(tap.dice)
    raise Refusal("That roll is over.")
