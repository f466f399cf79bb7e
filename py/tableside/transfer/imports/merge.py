"""Join what an import holds besides characters to what is already on the device."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from tableside.core.keyed import named
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import capital, folded, listed, plural
from tableside.library.pack import MOST_ENTRIES, Pack
from tableside.storage import documents
from tableside.storage.documents import KEPT, Favourites, Slot
from tableside.table.encounters import Encounters
from tableside.table.evenings.journal import Journal
from tableside.table.evenings.tonight import Tonight
from tableside.table.party import Table

from ..store import SharingStore


class Merged(NamedTuple):
    """Hold the result of joining two values, and what the preview says of it."""

    value: Any
    """What to save, which may be what is there already."""
    note: str = ""
    """What the preview says of it."""


class Gain(NamedTuple):
    """Hold what becomes of one value in a backup."""

    key: str
    value: Any
    """None if nothing is to be saved."""
    title: str
    note: str


def gain(store: SharingStore, slot: Slot[Any], sent: Any, merged: Merged | None = None) -> Gain:
    """Return what becomes of `sent`. Pass `merged` if it is already joined to what is here."""
    if slot.kind is Pack and sent.id and sent.id == store.read(KEPT).id:
        slot = KEPT  # this device's own library has come back to it
    here, title = store.read(slot), _title(slot, sent)
    if sent == here and not merged:
        value, note = here, ""
    elif store.is_damaged(slot):
        value, note = here, f"{capital(title)} will be left out, because that save is damaged here."
    else:
        merge = _kept if slot == KEPT else _MERGES.get(slot.kind, _house_rules)
        value, note = merged or merge(here, sent)
    key = documents.key_in(store.campaign, slot.key)
    return Gain(key, None if value == here else value, title, note)


def _title(slot: Slot[Any], sent: Any) -> str:
    titles = {Table: "the table", Favourites: "favourite rolls", Encounters: "encounters"}
    titles |= {Journal: "the journal", Tonight: "tonight’s play"}
    if slot.kind is Pack:
        return "your library" if slot == KEPT else sent.name
    return titles.get(slot.kind, "house rules")


def _house_rules(mine: Any, theirs: Any) -> Merged:
    if mine != type(mine)():
        return Merged(mine, "Default house rules will be left out, because you have your own.")
    return Merged(theirs, "Default house rules come too.")


def _favourites(mine: Favourites, theirs: Favourites) -> Merged:
    merged, unplaced = mine if mine.rolls or mine.retired else theirs, []
    for roll in theirs.rolls:
        if not any((old.name, old.text) == (roll.name, roll.text) for old in merged.rolls):
            try:
                merged = merged.with_roll(replace(roll, key=0))
            except Refusal:
                unplaced.append(roll.name)
    return Merged(merged, _told(len(merged.rolls) - len(mine.rolls), "favourite roll", unplaced))


def _encounters(mine: Encounters, theirs: Encounters) -> Merged:
    merged, unplaced = mine if mine.each or mine.retired else theirs, []
    names = encounter_names(mine, theirs)
    for sent in theirs.each:
        if not named(merged.each, names[sent.name]):
            new = replace(sent, key=0, name=names[sent.name])
            if why_not(merged.with_encounter, new):
                unplaced.append(sent.name)
            else:
                merged = merged.with_encounter(new)
    return Merged(merged, _told(len(merged.each) - len(mine.each), "encounter", unplaced))


def encounter_names(mine: Encounters, theirs: Encounters) -> dict[str, str]:
    """Return what each of theirs is called here. It is numbered if a different one has its name."""
    by_name = {folded(encounter.name): encounter for encounter in mine.each}
    names = {}
    for sent in theirs.each:
        names[sent.name] = next(
            name
            for name in _names(sent.name)
            if by_name.setdefault(folded(name), sent).holds_the_same(sent)
        )
    return names


def _kept(mine: Pack, theirs: Pack) -> Merged:
    if not mine.id:
        return Merged(theirs, _told(len(theirs.entries), "library entry", []))
    places, ids = {e.place: e for e in mine.entries}, {e.id for e in mine.entries}
    known = {e.id: e for e in mine.entries if e.id}
    for sent in theirs.entries:
        if sent.id in known and _unnamed(known[sent.id].data) == _unnamed(sent.data):
            continue
        for name in _names(sent.name):
            entry = replace(sent, name=name, id="" if sent.id in ids else sent.id)
            if _unnamed(places.setdefault(entry.place, entry).data) == _unnamed(sent.data):
                break
    entries = tuple(places.values())
    if len(entries) == len(mine.entries):
        return Merged(mine)
    placed, unplaced = entries[:MOST_ENTRIES], [e.name for e in entries[MOST_ENTRIES:]]
    told = _told(len(placed) - len(mine.entries), "library entry", unplaced)
    return Merged(mine.with_entries(placed) if placed != mine.entries else mine, told)


def _pack(mine: Pack, theirs: Pack) -> Merged:
    kinds = Counter(entry.kind for entry in theirs.entries)
    holds = listed(plural(number, kind) for kind, number in kinds.items()) or "nothing"
    if not mine.id:
        return Merged(theirs, f"{theirs.name} joins your library, with {holds}.")
    if theirs.version < mine.version:
        return Merged(
            mine,
            f"{theirs.name} is left out: it is version {theirs.version}, and you have "
            f"{mine.version}. To go back, remove yours from the library first.",
        )
    return Merged(
        theirs,
        f"{theirs.name}, version {theirs.version}, replaces version {mine.version}. "
        f"It has {holds}. No character changes.",
    )


def _names(name: str) -> Iterator[str]:
    """Yield a name and then numbered forms of it, so that two namesakes can both be kept."""
    yield name
    yield from (f"{name[:74]} ({number})" for number in count(2))


def _unnamed(data: Any) -> Any:
    return {**data, "name": ""}


def _told(gained: int, noun: str, unplaced: list[str]) -> str:
    parts = [f"You gain {plural(gained, noun)}."] if gained else []
    if unplaced:
        parts.append(f"There is no room for these, so they are left out: {listed(unplaced)}.")
    return " ".join(parts)


_MERGES: dict[type, Callable[[Any, Any], Merged]] = {
    Table: lambda mine, theirs: Merged(theirs),  # `table_seats` has already weighed the two
    Favourites: _favourites,
    Encounters: _encounters,
    Pack: _pack,
}
