"""The library, as a class's suggestions draw on it."""

from functools import cache
from typing import Any

from tableside.core.game import Kind
from tableside.lionheart.character import Class
from tableside.lionheart.classes import suggested
from tableside.storage import packs

from ..runtime import Scene


def library(scene: Scene) -> "suggested.Library":
    def find(kind: Kind, name: str) -> Any:
        found = packs.named(scene.store, "lionheart", kind, name)
        return found and packs.copied(*found)

    return find


@cache
def starter_classes() -> dict[str, Class]:
    """With their rules."""
    return {e.name: packs.built(e) for e in packs.starter("lionheart", "class").entries}
