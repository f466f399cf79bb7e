"""Read a pasted stat block. Its printed totals stand, and the rest is kept as notes."""

from dataclasses import replace
from typing import NamedTuple

from tableside.core.refusal import Refusal

from ..character import Character
from ..facts import ratings
from ..facts.nature import Protection
from . import (
    abilities,
    attacks,
    clean_text,
    creature,
    editions,
    header,
    labels,
    nature,
    powers,
    skills,
    specials,
    spell_lists,
    totals,
)
from .printed import Printed, Reader

LONGEST = 40_000
UNNAMED = "Unnamed creature"

_READERS: dict[str, Reader] = {
    **header.READERS,
    **totals.READERS,
    **attacks.READERS,
    **skills.READERS,
    **nature.READERS,
    **specials.READERS,
    **spell_lists.READERS,
}
_LIFELESS = ("Undead", "Construct")


class StatBlock(NamedTuple):
    """Hold the creature that a stat block gives, and what was and was not understood."""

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
    misread: tuple[str, ...]
    """The attacks whose damage could not be read."""


def read(text: str) -> StatBlock:
    """Read the first creature in `text`, which needs an AC and hp."""
    _refuse_if_long(text)
    pasted = clean_text.tidied(text)
    _refuse_if_long(pasted.words)
    if not pasted.words:
        raise Refusal("Paste a stat block first.")
    editions.refuse_others(pasted.plain)
    heading = header.heading(pasted)
    printed = Printed(name=heading.name or UNNAMED, has_finesse="Finesse" in pasted.plain)
    unread = pasted.lines(0, heading.start)
    notes = list(unread)
    printed.abilities = abilities.descriptions(pasted, labels.own_end(pasted))
    for field in labels.split(pasted, heading.end):
        reader = _READERS.get(field.label)
        grasp = reader(printed, field.value) if reader else "unread"
        lines = pasted.lines(field.start, field.end) if grasp != "read" else []
        notes += lines
        unread += lines if grasp == "unread" else []
    _refuse_if_lacking(printed)
    _settle_life(printed)
    character = creature.build(printed, "\n".join(notes))
    return StatBlock(
        replace(powers.add(character, printed), cr=ratings.parse(heading.cr)),
        tuple(unread),
        tuple(printed.totals),
        heading.cr,
        bool(heading.name),
        tuple(printed.misread),
    )


def from_notes(notes: str, had: Protection) -> Printed:
    """Read a creature's nature and powers from the entries that were kept as its notes."""
    printed = Printed(name=UNNAMED, has_finesse=False, protection=had)
    entries = _entries(notes[:LONGEST])
    whole = clean_text.tidied("\n".join(entries))
    printed.abilities = abilities.descriptions(whole, len(whole.plain))
    for entry in entries:
        for field in labels.split(clean_text.tidied(entry), 0):
            if field.start == 0 and field.label in _READERS:
                _READERS[field.label](printed, field.value)
    _settle_life(printed)
    # These were read the first time, and may have been corrected since.
    printed.protection = replace(
        printed.protection,
        reduction=had.reduction,
        bypassed_by=had.bypassed_by,
        resistances=had.resistances,
    )
    return printed


def _entries(notes: str) -> list[str]:
    """Split notes into entries: one a line, but that a list of spells has a line for each row."""
    found: list[str] = []
    for line in notes.splitlines():
        if labels.starts_another(line):
            break
        if found and spell_lists.starts_a_row(clean_text.tidied(line).plain):
            found[-1] += f"\n{line}"
        else:
            found.append(line)
    return found


def _settle_life(printed: Printed) -> None:
    """Mark a creature with no Con as lifeless. Where no scores are printed, its type decides."""
    con = printed.scores.get("Con", None if printed.kind in _LIFELESS else 10)
    is_undead = printed.kind == "Undead"
    printed.protection = replace(printed.protection, lifeless=con is None, undead=is_undead)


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
