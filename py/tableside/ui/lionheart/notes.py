"""The tab for notes and languages."""

import htpy as h

from tableside.core.words import plural
from tableside.lionheart import scores
from tableside.lionheart.character import Character

from ..parts.sheet import writing
from ..runtime import Scene, on
from ..widgets import button, row
from .play import explain


def tab(character: Character, scene: Scene) -> h.Node:
    extra = plural(scores.extra_languages(character).value, "extra language")
    return h.div(".panel")[
        writing.area(scene.typed, character, "notes", 14),
        writing.area(scene.typed, character, "languages", 2),
        row(button(extra, on(explain.languages), "", "info", note="stand-in")),
    ]
