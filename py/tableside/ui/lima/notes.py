"""The tab for notes."""

import htpy as h

from tableside.lima.character import Character

from ..parts.sheet import autosave
from ..runtime import Scene


def tab(character: Character, scene: Scene) -> h.Node:
    return h.div(".panel")[autosave.area(scene.typed, character, "notes", 17)]
