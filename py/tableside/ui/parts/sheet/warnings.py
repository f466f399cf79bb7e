"""Show the rules that a character breaks, which never keep a sheet from opening."""

import htpy as h

from tableside.core.character import Character, derived
from tableside.core.game import game_of

from ...widgets import notice


@derived
def section(character: Character) -> h.Node:
    """Draw a notice of the rules that a character breaks, if any."""
    broken = game_of(character).warnings(character)
    return bool(broken) and notice("Check the sheet.", " ".join(broken))
