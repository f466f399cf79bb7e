"""The library's screen."""

import htpy as h

from ...runtime import Scene
from ...widgets import empty


def screen(scene: Scene) -> h.Node:
    return empty("The library is empty", "Nothing is kept here yet.")
