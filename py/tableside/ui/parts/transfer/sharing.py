"""A character's code."""

import htpy as h

from tableside.core.character import Character
from tableside.transfer import sharing

from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import button
from . import backups, codes


@action
def share(tap: Tap) -> None:
    """Counts and dates the code once, so that no redraw changes it."""
    sharing.count_share(tap.store, tap.who)
    tap.open(on(code, tap.store.now()))


@dialog
def code(scene: Scene, at: int) -> h.Node:
    character = scene.character(Character)
    return codes.show(
        scene,
        f"Share {character.name}",
        sharing.encode_character(scene.store, character.id, at),
        h.p(".hint")["It holds the character but not the log or portrait, and no server sees it."],
        also=button("Export a file", on(backups.export, only=character.id), "", "download"),
    )
