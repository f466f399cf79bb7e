"""Offer to read a stored creature's notes again."""

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.core.refusal import Refusal

from ...runtime import Control, Tap, move
from ...widgets import button, notice


def offer(found: str, control: Control) -> h.Element:
    """Draw the offer, saying what was `found` in the notes."""
    return notice("Only in its notes:", f"{found}.", button("Read them again", control))


@move
def read(creature: Character, tap: Tap) -> Outcome[Character]:
    """Give a creature what only its notes said."""
    if (found := game_of(creature).read_notes(creature)) is None:
        raise Refusal(f"{creature.name}’s notes have nothing more to read.")
    return found.retold(f"{creature.name} now has {found.told}.")
