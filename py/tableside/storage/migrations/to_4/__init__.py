"""Format 4 gives typed totals one home. Its new fields have defaults that suit an older save."""

from ..unchecked import Document
from . import figures, typed_totals, weapon_skills


def migrate(data: Document, holds: str) -> Document:
    migrated: Document = typed_totals.migrate(data)
    return weapon_skills.migrate(figures.migrate(migrated, holds), holds)
