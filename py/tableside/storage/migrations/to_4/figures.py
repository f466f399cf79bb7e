"""Mark each character, and each entry that may copy a starter power, as having the earlier figures.

Correcting them takes the rules, so the game does that as each is opened.
"""

from tableside.core.game import GAMES
from tableside.library import starters

from .. import EARLIER_FIGURES
from ..unchecked import Document
from .characters import with_characters, with_entries


def migrate(data: Document, holds: str) -> Document:
    """Mark every character in a document, and its packs' entries that have a starter's name."""
    for game in GAMES:
        data = with_characters(data, holds, game, _marked)
    return with_entries(data, holds, _may_be_a_copy, _marked)


def _may_be_a_copy(entry: Document) -> bool:
    match entry:
        case {"game": "lionheart", "kind": "spell" | "item" | "class" as kind, "name": str(name)}:
            return starters.known_name("lionheart", kind, name) is not None
        case {"game": "lima", "kind": "spell" | "ability" as kind, "name": str(name)}:
            return name in starters.in_pack_file("lima", kind)
    return False


def _marked(thing: Document) -> Document:
    return {**thing, EARLIER_FIGURES: True}
