"""The library, as a class's suggestions draw on it."""

from functools import cache
from typing import Any

from tableside.core.game import Kind
from tableside.core.words import folded
from tableside.lionheart.character import Class
from tableside.lionheart.classes import suggested
from tableside.storage import packs

from ..parts.library import shelf
from ..runtime import Scene


def library(scene: Scene) -> "suggested.Library":
    @cache
    def by_name(kind: Kind) -> dict[str, shelf.Found]:
        found = reversed(shelf.offered(scene, "lionheart", kind))
        return {folded(entry.name): (pack, entry) for pack, entry in found}

    def find(kind: Kind, name: str) -> Any:
        found = by_name(kind).get(folded(name))
        return found and packs.copied(*found)

    return find


@cache
def starter_classes() -> dict[str, Class]:
    """With their rules."""
    return {e.name: packs.built(e) for e in packs.starter("lionheart", "class").entries}
