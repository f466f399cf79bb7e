"""What leaves or enters a device: backups, links, frames, copies and rewards."""

from tableside.core.character import Character
from tableside.core.refusal import Refusal

from . import share_codes

__all__ = ["characters"]


def characters(data: bytes | str) -> list[Character]:
    """Those in the bytes of a backup, or in a share link. A ValueError says why there are none."""
    found = share_codes.read_pasted(data) if isinstance(data, str) else share_codes.read_file(data)
    if not found.characters:
        raise Refusal("This holds no character.")
    return [character.unshared() for character, _ in found.characters]
