import htpy as h

from ..runtime import Scene, dialog


@dialog
def paste_form(scene: Scene) -> h.Node:
    return None
