"""Join an imported journal, and an evening that was still being played, to those here.

An evening is known by when it began, whether it is still in play or is a page of a journal.
"""

import time
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from tableside.core.refusal import Refusal
from tableside.core.words import plural
from tableside.storage.documents import JOURNAL, TONIGHT
from tableside.storage.migrations import EARLIER_HOARD
from tableside.table import treasure
from tableside.table.evenings import summaries
from tableside.table.evenings.journal import HEADINGS, Evening, Journal
from tableside.table.evenings.summaries import length
from tableside.table.evenings.tonight import MOST_KEPT, Opening, Tonight
from tableside.table.party import Party, Table
from tableside.table.records import Mask

from ..store import SharingStore
from . import standing_notes
from .arrivals import Keep
from .merge import Gain, Merged, gain

T = TypeVar("T")
_COMES_TOO = "An evening that was not ended comes too."


def gains(
    store: SharingStore,
    journal: Journal,
    tonight: Tonight | None,
    party: Party,
    notes: Keep,
    heroes: Keep,
    taken: Table | None,
) -> Iterator[Gain]:
    """Yield what becomes of a backup's journal and evening, which `party` played.

    `heroes` says whose heroes play on, and `taken` is the backup's table if it replaces this one.
    """
    my_journal, mine = store.read(JOURNAL), store.read(TONIGHT)
    if tonight:
        playing = mine
        if any(_has_all(page, mine) for page in _pages(mine, journal)):  # they went on to end it
            playing = mine.ended(0)
        merged, is_filed = _merge_evenings(playing, tonight, my_journal, taken)
        merged = _with_treasure(merged, mine, tonight, my_journal, heroes)
        if is_filed:
            page = summaries.evening(tonight, party, f"{tonight.began:x}", _day(tonight))
            journal = replace(journal, evenings=(*journal.without(page.id).evenings, page))
        yield gain(store, TONIGHT, tonight, merged)
    if journal != Journal():
        yield gain(store, JOURNAL, journal, _merge_journals(my_journal, journal, notes))


def _merge_evenings(
    mine: Tonight, theirs: Tonight, my_journal: Journal, taken: Table | None
) -> tuple[Merged, bool]:
    """Return the evening that goes on here, and whether theirs goes into the journal."""
    if mine == Tonight() and not _pages(theirs, my_journal):
        return Merged(theirs, _COMES_TOO if theirs.has_news else ""), False
    is_filed, told = False, []
    if _is_same(mine, theirs):
        tonight = _join(mine, theirs)
        if length(tonight) > length(mine):
            told.append("Tonight gains the fights, treasure and moments that it lacks.")
    elif _is_told(theirs, my_journal) or not theirs.has_news:
        tonight = mine
    elif mine.has_news or any(page.began for page in _pages(theirs, my_journal)):
        tonight, is_filed = mine, True
        told.append("Its unfinished evening goes into the journal.")
    else:
        tonight = theirs
        told.append(_COMES_TOO)

    # A battle belongs to its table.
    opening = _masked(theirs.opening, taken) if taken else mine.opening
    source = theirs if taken else mine
    tallies = source.tallies if opening or tonight.fights == source.fights else {}
    return Merged(replace(tonight, opening=opening, tallies=tallies), " ".join(told)), is_filed


def _masked(opening: Opening | None, table: Table) -> Opening | None:
    """Return the opening with its foes named as the players know them, by masks made since."""
    if opening is None:
        return None
    foes = {id: table.masks.get(id, Mask()).shown(name) for id, name in opening.foes.items()}
    return replace(opening, foes=foes)


def _with_treasure(
    merged: Merged, mine: Tonight, theirs: Tonight, my_journal: Journal, heroes: Keep
) -> Merged:
    """Return the evening with both sides' hoards. What is left of each follows the heroes."""
    sent = theirs.hoards
    if heroes == "replace":
        both = treasure.joined_hoards(sent, mine.hoards, by_latest=False)
    else:
        is_behind = _is_same(mine, theirs) and length(theirs) < length(mine)
        if is_behind or _is_told(theirs, my_journal):  # so this was given, with no record of it
            sent = {id: hoard for id, hoard in sent.items() if not id.startswith(EARLIER_HOARD)}
        both = treasure.joined_hoards(mine.hoards, sent, by_latest=heroes == "both")
    try:
        tonight = replace(merged.value, hoards=both)
    except Refusal:
        tonight = replace(merged.value, hoards=mine.hoards)
        told = "The treasure that waited at its table is left out, because there is no room for it."
    else:
        is_changed = tonight.spoils - mine.spoils or mine.spoils - tonight.spoils
        told = f"Treasure that will wait: {tonight.spoils.told or 'none'}." if is_changed else ""
    return Merged(tonight, f"{merged.note} {told}".strip())


def _is_same(mine: Tonight, theirs: Tonight) -> bool:
    return bool(mine.began) and mine.began == theirs.began


def _is_told(tonight: Tonight, journal: Journal) -> bool:
    return any(
        page.length >= length(tonight) if page.began else _has_all(page, tonight)
        for page in _pages(tonight, journal)
    )


def _day(tonight: Tonight) -> str:
    return time.strftime("%Y-%m-%d", time.localtime(tonight.began))


def _pages(tonight: Tonight, journal: Journal) -> list[Evening]:
    """Return the pages that tell of this evening. Those of earlier formats go by their day."""
    if not tonight.began:
        return []
    day = _day(tonight)
    return [e for e in journal.evenings if (e.began == tonight.began if e.began else e.day == day)]


def _has_all(page: Evening, tonight: Tonight) -> bool:
    """Return whether this page tells all that has happened in the evening."""
    said = [*tonight.given, tonight.title, tonight.words, *(f.name for f in tonight.fights)]
    is_long_enough = page.length >= length(tonight) if page.began else any(said)
    return is_long_enough and all(words in page.text for words in said)


def _join(mine: Tonight, theirs: Tonight) -> Tonight:
    """Return one evening with all that either record of it has."""
    first, second = (theirs, mine) if length(theirs) > length(mine) else (mine, theirs)
    words = standing_notes.lines_lacking(mine.words, theirs.words)
    return replace(
        first,
        # A fight's grade and rewards are settled after it, so those do not tell two apart.
        fights=_joined(first.fights, second.fights, lambda f: (f.name, f.rounds, f.cost)),
        given=_joined(first.given, second.given),
        moments=_joined(first.moments, second.moments),
        title=mine.title or theirs.title,
        words="\n".join([mine.words, *words]).strip() if words else mine.words,
    )


def _joined(
    first: Sequence[T], second: Sequence[T], key: Callable[[T], object] = lambda entry: entry
) -> tuple[T, ...]:
    """Return `first`, and then whatever only `second` has. The same thing can happen twice."""
    unmatched, joined = [*map(key, first)], [*first]
    for entry in second:
        if key(entry) in unmatched:
            unmatched.remove(key(entry))
        else:
            joined.append(entry)
    return tuple(joined[-MOST_KEPT:])


def _merge_journals(mine: Journal, theirs: Journal, notes: Keep) -> Merged:
    """Join two journals, keeping both pages of an evening that was worded two ways."""
    known, ids = {replace(e, id="") for e in mine.evenings}, {e.id for e in mine.evenings}
    by_start = {e.began: e for e in mine.evenings if e.began}
    new = []
    for page in (e for e in theirs.evenings if replace(e, id="") not in known):
        old = by_start.get(page.began)
        if old and _extends(page, old):
            new.append(replace(page, id=old.id))
        elif not (old and _extends(old, page)):
            twin = f"{zlib.crc32(repr(page).encode()):x}" if page.id in ids else page.id
            if twin not in ids:
                new.append(replace(page, id=twin))
    try:
        merged = standing_notes.merge(mine.with_evenings(*new), theirs, notes)
    except Refusal as refusal:
        return Merged(
            mine, f"The journal will be left out, because there is no room for it. {refusal}"
        )
    told = [f"The journal gains {plural(len(new), 'evening')}."] if new else []
    if merged.notes != mine.notes:
        told.append("Standing notes come too.")
    return Merged(merged, " ".join(told))


def _extends(page: Evening, other: Evening) -> bool:
    """Return whether `page` tells of more play than `other`, and has every line of it."""
    return page.length > other.length and not any(
        standing_notes.lines_lacking(getattr(page, name), getattr(other, name))
        for name in ("title", "words", *HEADINGS)
    )
