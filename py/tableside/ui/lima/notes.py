"""Draw the tab for notes."""

import htpy as h

from tableside.lima.character import Character

from ..parts.sheet import autosave
from ..runtime import Scene


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Notes tab."""
    return h.div(".panel")[autosave.area(scene.typed, character, "notes", 17)]
