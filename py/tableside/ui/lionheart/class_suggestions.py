"""Look up what a class suggests in the library."""

from functools import cache
from typing import Any

from tableside.core.game import Kind
from tableside.lionheart.character import Class
from tableside.lionheart.classes import suggested
from tableside.storage import packs

from ..runtime import Scene


def library(scene: Scene) -> "suggested.Library":
    """Return a function that finds a copy of a thing in the library, by kind and name."""

    def find(kind: Kind, name: str) -> Any:
        found = packs.named(scene.store, "lionheart", kind, name)
        return found and packs.copied(*found)

    return find


@cache
def starter_classes() -> dict[str, Class]:
    """Return the starter classes by name, with their rules."""
    return {e.name: packs.built(e) for e in packs.starter("lionheart", "class").entries}
