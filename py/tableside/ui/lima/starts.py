"""Offer the builder's starting points."""

from typing import Any

import htpy as h

from tableside.core.game import Kind
from tableside.library.pack import Entry
from tableside.lima import starting_points
from tableside.lima.character import Character, Outcome
from tableside.storage import packs

from ..runtime import Tap, move, on
from ..widgets import button, panel, stand_in


def section(draft: Character) -> h.Element:
    """Draw a button for each starting point."""
    options = [
        button(name, on(begin_as, name), note=start.about)
        for name, start in starting_points.starts().items()
    ]
    return panel(
        "A starting point, if you want one",
        h.div(".options.starts")[options],
        stand_in("Each is bought with your SP, in place of all below, and can then be changed."),
    )


@move
def begin_as(draft: Character, tap: Tap, name: str) -> Outcome:
    """Buy a starting point, in place of all that was bought so far."""
    starter = packs.starter("lima")

    def fetch(kind: Kind, called: str) -> tuple[Any, Entry]:
        entry = packs.find(tap.store, "lima", kind, starter.id, called)[1]
        return packs.copied(starter, entry), entry

    return starting_points.begin_as(draft, name, fetch)
