"""Format 4 gives typed totals one home. Its new fields have defaults that suit an older save."""

from ..unchecked import Document
from . import figures, typed_totals


def migrate(data: Document, holds: str) -> Document:
    migrated: Document = typed_totals.migrate(data)
    return figures.migrate(migrated, holds)
