"""The tab for notes."""

import htpy as h

from tableside.lima.character import Character

from ..parts.sheet import writing
from ..runtime import Scene


def tab(character: Character, scene: Scene) -> h.Node:
    return h.div(".panel")[writing.area(scene.typed, character, "notes", 17)]
