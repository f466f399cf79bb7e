"""Turn each save format into the next. A step loads only when an old save needs it."""

from importlib import import_module

from .unchecked import Document

FORMAT = 4
EARLIER_FIGURES = "earlier_figures"
"""Marks a character whose game must correct their stand-in figures as they are opened."""
EARLIER_HOARD = "0-"
"""Begins the id of treasure that waited in a format that kept no record of what was given."""


def migrate(data: Document, version: int, holds: str) -> Document:
    """Bring a document from the format `version` up to today's.

    `holds` is "backup", "character", or the storage key of another value, such as "table".
    """
    for step in range(version + 1, FORMAT + 1):
        data = import_module(f"{__name__}.to_{step}").migrate(data, holds)
    return data
