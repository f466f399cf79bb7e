"""Format 4 adds fields, each with a default that leaves an older save as it was."""

from ..unchecked import Document


def migrate(data: Document, holds: str) -> Document:
    return data
