"""Tells the sample characters from a player's own."""

import zlib
from dataclasses import replace

from tableside.core.character import C, Character


def marked(sample: C, id: str) -> C:
    return replace(sample, id=_mark(sample) + id)


def is_sample(character: Character) -> bool:
    """Renaming one makes them the player's own, and a copy is some player's own."""
    return not character.copy and character.id.startswith(_mark(character))


def _mark(character: Character) -> str:
    return f"s{zlib.crc32(character.name.encode()):08x}"
