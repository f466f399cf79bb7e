"""Join a backup's standing notes to those on the device."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tableside.table.evenings.journal import Journal

from .arrivals import Keep

HEADING = "From an imported backup:"

Chooser = Callable[[str, Keep], Keep]
"""Gets a campaign's id, and the choice that suits most."""


class NotesClash(NamedTuple):
    """Hold two versions of a campaign's notes, and the default choice between them."""

    campaign: str
    mine: str
    theirs: str
    usual: Keep


def clash(campaign: str, mine: Journal, theirs: Journal) -> NotesClash | None:
    """Return the choice to be made, unless the backup's notes add nothing or only add to these."""
    if not lines_lacking(mine.notes, theirs.notes):
        return None
    if theirs.notes_written < mine.notes_written:
        return NotesClash(campaign, mine.notes, theirs.notes, "skip")
    if lines_lacking(theirs.notes, mine.notes):
        return NotesClash(campaign, mine.notes, theirs.notes, "both")
    return None


def merge(mine: Journal, theirs: Journal, keep: Keep) -> Journal:
    """Return `mine` with the notes that are to be kept."""
    new = lines_lacking(mine.notes, theirs.notes)
    if keep == "skip" or not new:
        return mine
    if keep == "replace" or not lines_lacking(theirs.notes, mine.notes):
        return replace(mine, notes=theirs.notes, notes_written=theirs.notes_written)
    return replace(
        mine,
        notes="\n".join([mine.notes.rstrip(), "", HEADING, *new]),
        notes_written=max(mine.notes_written, theirs.notes_written),
    )


def lines_lacking(notes: str, other: str) -> list[str]:
    """Return the lines of `other` that are not in `notes`."""
    known = {"", HEADING, *map(str.strip, notes.splitlines())}
    return [line for line in other.splitlines() if line.strip() not in known]
