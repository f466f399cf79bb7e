"""Keep one character who cannot be drawn from taking a whole screen away."""

from collections.abc import Callable
from typing import TypeVar

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character
from tableside.storage.documents import TABLE
from tableside.table import seats

from ..parts.characters import character_menu
from ..parts.transfer import backups
from ..runtime import Scene, Tap, action, on
from ..widgets import button, link, row

T = TypeVar("T")
EXPLANATION = "Tableside hit a fault while showing this character. Their save is unchanged."


def attempt(scene: Scene, character: Character, view: Callable[[], h.Node]) -> Markup | None:
    """Return a view's HTML, or None if it fails."""

    def rendered() -> Markup:
        drawn = view()
        return drawn if isinstance(drawn, Markup) else Markup(h.fragment[drawn])

    return guarded(scene, character, rendered)


def guarded(scene: Scene, character: Character, work: Callable[[], T]) -> T | None:
    """Return what `work` does, or None if it fails. The fault is reported only once."""
    try:
        return work()
    except Exception:
        scene.session.report_fault(character.id)
        return None


def card(scene: Scene, character: Character) -> h.Element:
    """Draw the card that stands in a list for a character who cannot be drawn."""
    return h.li(".faulty")[
        h.h2[character.name],
        h.p[EXPLANATION],
        row(link("Open", f"#/character/{character.id}"), ways_out(scene, character)),
    ]


def ways_out(scene: Scene, character: Character) -> h.Node:
    """Draw the buttons that export, unseat or delete a character who cannot be drawn."""
    id, whom = character.id, f": {character.name}"
    return [
        button("Export", on(backups.export, only=id), after=whom),
        id in scene.store.read(TABLE).seated
        and button("Leave the table", on(leave).about(id), after=whom),
        button("Delete", on(character_menu.delete).about(id), "danger", after=whom),
    ]


@action
def leave(tap: Tap) -> None:
    """Take a character from the table."""
    character = tap.character(Character)
    party = seats.unseat(tap.store.party(), [character.id])
    tap.commit(party, f"{character.name} leaves the table.")
