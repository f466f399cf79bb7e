"""Migrate to format 4, which gives typed totals one home and marks what was left unsaid."""

from ..unchecked import Document
from . import (
    added_dice,
    casts,
    conditions,
    events,
    figures,
    named_facts,
    specials,
    spoils,
    typed_totals,
    weapon_skills,
)


def migrate(data: Document, holds: str) -> Document:
    """Return a document of format 3 in format 4."""
    migrated: Document = typed_totals.migrate(events.migrate(data))
    steps = casts, added_dice, figures, weapon_skills, conditions, named_facts, spoils, specials
    for step in steps:
        migrated = step.migrate(migrated, holds)
    return migrated
