"""Format 4 gives typed totals one home, and marks what earlier formats left unsaid."""

from ..unchecked import Document
from . import conditions, events, figures, named_facts, spoils, typed_totals, weapon_skills


def migrate(data: Document, holds: str) -> Document:
    migrated: Document = typed_totals.migrate(events.migrate(data))
    for step in (figures, weapon_skills, conditions, named_facts, spoils):
        migrated = step.migrate(migrated, holds)
    return migrated
