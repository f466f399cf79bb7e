"""Reading a pasted stat block. Its printed totals stand, and the rest is kept as notes."""

from typing import NamedTuple

from tableside.core.refusal import Refusal

from ..character import Character
from . import attacks, cleaning, creature, header, labels, skills, totals
from .printed import Printed, Reader

LONGEST = 40_000
UNNAMED = "Unnamed creature"

_READERS: dict[str, Reader] = {
    **header.READERS,
    **totals.READERS,
    **attacks.READERS,
    **skills.READERS,
}


class StatBlock(NamedTuple):
    character: Character
    """An enemy with no LP and no id. Its notes hold every `unread` line."""
    unread: tuple[str, ...]
    """Each entry that was not understood, or only in part, word for word."""
    read: tuple[str, ...]
    """The totals that were printed, as `statistic` names them. The others are worked out."""
    cr: str
    """Such as "4" or "1/2". Empty if it has none."""
    is_named: bool
    """False if the text gave no name, so that the creature is called `UNNAMED`."""


def read(text: str) -> StatBlock:
    """Reads the first creature in `text`, which needs an AC and hp."""
    _refuse_if_long(text)
    pasted = cleaning.tidied(text)
    _refuse_if_long(pasted.words)
    if not pasted.words:
        raise Refusal("Paste a stat block first.")
    heading = header.heading(pasted)
    printed = Printed(name=heading.name or UNNAMED, has_finesse="Finesse" in pasted.plain)
    unread = pasted.lines(0, heading.start)
    notes = [f"CR {heading.cr}"] * bool(heading.cr) + unread
    for field in labels.split(pasted, heading.end):
        reader = _READERS.get(field.label)
        grasp = reader(printed, field.value) if reader else "unread"
        lines = pasted.lines(field.start, field.end) if grasp != "read" else []
        notes += lines
        unread += lines if grasp == "unread" else []
    _refuse_if_lacking(printed)
    character = creature.made(printed, "\n".join(notes))
    return StatBlock(
        character, tuple(unread), tuple(printed.totals), heading.cr, bool(heading.name)
    )


def _refuse_if_long(text: str) -> None:
    if len(text) > LONGEST:
        raise Refusal(
            f"A stat block can be {LONGEST:,} characters long, not {len(text):,}. "
            "Paste one creature at a time."
        )


def _refuse_if_lacking(printed: Printed) -> None:
    needed = {"ac": "AC (such as “AC 17”)", "hp": "hit points (such as “hp 42”)"}
    if lacking := [words for name, words in needed.items() if name not in printed.totals]:
        raise Refusal(f"This is not a stat block: it gives no {' and no '.join(lacking)}.")
