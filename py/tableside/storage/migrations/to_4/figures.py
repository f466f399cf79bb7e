"""Mark each Lionheart character as having the earlier stand-in figures.

Correcting them takes the rules, so the game does that as the character is opened.
"""

from .. import EARLIER_FIGURES
from ..unchecked import Document
from .characters import with_characters


def migrate(data: Document, holds: str) -> Document:
    """Mark every Lionheart character in a document."""
    return with_characters(data, holds, "lionheart", _marked)


def _marked(character: Document) -> Document:
    return {**character, EARLIER_FIGURES: True}
