"""Draw the tab for notes and languages."""

import htpy as h

from tableside.core.words import plural
from tableside.lionheart import scores
from tableside.lionheart.character import Character
from tableside.lionheart.stat_blocks import reread

from ..parts.sheet import autosave, reread_offer
from ..runtime import Scene, on
from ..widgets import button, row
from .play import explain


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Notes tab."""
    extra = plural(scores.extra_languages(character).value, "extra language")
    unread = reread.offer(character) if character.is_npc else None
    return h.div(".panel")[
        unread is not None and reread_offer.offer(unread.told, on(reread_offer.read)),
        autosave.area(scene.typed, character, "notes", 14),
        autosave.area(scene.typed, character, "languages", 2),
        row(button(extra, on(explain.languages), "", "info")),
    ]
