"""Tell the sample characters from a player's own."""

import zlib
from dataclasses import replace

from tableside.core.character import C, Character


def marked(sample: C, id: str) -> C:
    """Give a sample character an id, ending in `id`, that shows them to be a sample."""
    return replace(sample, id=_mark(sample) + id)


def is_sample(character: Character) -> bool:
    """Tell whether a character is a sample. One who is renamed, or a copy, is not."""
    return not character.copy and character.id.startswith(_mark(character))


def _mark(character: Character) -> str:
    return f"s{zlib.crc32(character.name.encode()):08x}"
