"""Move data off and onto a device: backups, links, frames, copies and rewards."""

from tableside.core.character import Character
from tableside.core.refusal import Refusal

from . import share_codes

__all__ = ["characters"]


def characters(data: bytes | str) -> list[Character]:
    """Return the characters in a backup's bytes or a share link, or raise a ValueError."""
    found = share_codes.read_pasted(data) if isinstance(data, str) else share_codes.read_file(data)
    if not found.characters:
        raise Refusal("This holds no character.")
    return [character.unshared() for character, _ in found.characters]
