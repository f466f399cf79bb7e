"""How an imported journal, and an evening that was still being played, join those here."""

import zlib
from dataclasses import replace

from tableside.core.refusal import Refusal
from tableside.core.words import plural
from tableside.table.evenings.journal import Journal
from tableside.table.evenings.tonight import Tonight


def journal(mine: Journal, theirs: Journal) -> tuple[Journal, str]:
    """Where an evening was written two ways, both are kept."""
    known, ids = {replace(e, id="") for e in mine.evenings}, {e.id for e in mine.evenings}
    twins = (
        replace(e, id=f"{zlib.crc32(repr(e).encode()):x}") if e.id in ids else e
        for e in theirs.evenings
        if replace(e, id="") not in known
    )
    new = [evening for evening in twins if evening.id not in ids]
    notes = mine.notes
    if theirs.notes not in notes:
        notes = theirs.notes if notes in theirs.notes else f"{notes}\n\n{theirs.notes}"
    try:
        merged = replace(mine.with_evenings(*new), notes=notes)
    except Refusal as refusal:
        return mine, f"The journal will be left out, because there is no room for it. {refusal}"
    told = [f"The journal gains {plural(len(new), 'evening')}."] * bool(new)
    return merged, " ".join(told + ["Standing notes come too."] * (notes != mine.notes))


def tonight(mine: Tonight, theirs: Tonight) -> tuple[Tonight, str]:
    """An evening that has been ended here since is not begun again."""
    is_busy = mine.has_news or mine.opening or mine.spoils
    has_more = theirs.has_news or theirs.opening or theirs.spoils
    is_over = not mine.began and theirs.began <= mine.active
    if mine == Tonight() or (has_more and not (is_busy or is_over)):
        return theirs, "An evening that was not ended comes too." * theirs.has_news
    is_lost = theirs.has_news and is_busy and theirs.began != mine.began
    return mine, "Its unfinished evening is left out, because you have your own." * bool(is_lost)
