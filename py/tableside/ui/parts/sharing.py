"""A character's code."""

import htpy as h

from tableside.core.character import Character
from tableside.saves.sharing import encode_dated

from ..runtime import Scene, Tap, action, dialog, on
from ..widgets import button
from . import backups, codes


@action
def share(tap: Tap) -> None:
    """Dates the code once, so that no redraw changes it."""
    tap.open(on(code, tap.library.now()))


@dialog
def code(scene: Scene, at: int) -> h.Node:
    character = scene.character(Character)
    return codes.show(
        scene,
        f"Share {character.name}",
        encode_dated(character, scene.library.companions(character), at),
        h.p(".hint")["It holds the character but not the log or portrait, and no server sees it."],
        also=button("Export a file", on(backups.export, only=character.id), "", "download"),
    )
