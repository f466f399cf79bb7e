"""Find the packs on this device, and turn their entries into things and back."""

import json
import pkgutil
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import Any

from tableside.core import trackers
from tableside.core.character import Character
from tableside.core.game import Kind, game_of
from tableside.core.game import game as game_named
from tableside.core.refusal import Refusal
from tableside.core.spelling import plain_name
from tableside.core.words import folded
from tableside.dice import DiceError
from tableside.library import catalogue, starters
from tableside.library.catalogue import full, marked, spent_by
from tableside.library.pack import Entry, Pack

from . import documents, format
from .campaign import CampaignStore
from .migrations import EARLIER_FIGURES


def imported(store: CampaignStore) -> list[Pack]:
    """Return the imported packs that can be opened, sorted by name."""
    slots = map(documents.slot_at, store.storage.keys("pack:"))
    found: list[Pack] = [store.read(slot) for slot in slots if not store.is_damaged(slot)]
    return sorted(found, key=lambda pack: folded(pack.name))


@cache
def starter(game: str, kind: Kind | None = None) -> Pack:
    """Return a game's starter pack, or just one `kind` of it, from its files and its tables."""
    pack = starter_file(game)
    if kind is None:
        parts = (starter(game, kind).entries for kind in game_named(game).kinds)
        return replace(pack, entries=tuple(chain(*parts)))
    tables = (entry_of(game, k, thing) for k, thing in game_named(game).built_in() if k == kind)
    entries = {e.name: e for e in (*tables, *(e for e in pack.entries if e.kind == kind))}
    for name, data in starters.of_kind(game, kind).items():
        # A class's file adds its rules to the figures that the game's table has.
        figures = entries[name].data if kind == "class" else {}
        others = starters.other_names(game, kind, name)
        entry = Entry(game=game, kind=kind, name=name, other_names=others, data={**figures, **data})
        entries.pop(name, None)
        entries[name] = replace(entry, about=catalogue.about(game, built(entry)))
    return replace(pack, entries=tuple(entries.values()))


@cache
def starter_file(game: str) -> Pack:
    """Return the starter pack's name and description, with only some of its entries."""
    written = json.loads(pkgutil.get_data("tableside.library", f"{game}.json") or "")
    return format.from_data(format.migrated(written)["pack"], Pack, "pack")


@cache
def starter_thing(game: str, kind: Kind, name: str) -> Any:
    """Build the starter pack's thing with this name or other name, or else return None.

    It is quicker than a search of `starter`, which builds every entry in order to describe it.
    """
    pack, wanted = starter_file(game), plain_name(name)
    tables = (thing for k, thing in game_named(game).built_in() if k == kind)
    in_table = next((thing for thing in tables if plain_name(thing.name) == wanted), None)
    if known := starters.known_name(game, kind, name):
        figures = entry_of(game, kind, in_table).data if kind == "class" else {}
        data = {**figures, **starters.of_kind(game, kind)[known]}
        return copied(pack, Entry(game=game, kind=kind, name=known, data=data))
    if entry := next((e for e in pack.entries if e.kind == kind and wanted in e.plain_names), None):
        return copied(pack, entry)
    return in_table and marked(catalogue.detach(game, in_table), pack.name)


def listed(store: CampaignStore, game: str, kind: Kind) -> Iterator[tuple[Pack, Entry]]:
    """Yield each entry of a kind with its pack: those kept here, imported, then the starters."""
    yield from own(store, game, kind)
    pack = starter(game, kind)
    yield from ((pack, entry) for entry in pack.entries)


def own(store: CampaignStore, game: str, kind: Kind) -> Iterator[tuple[Pack, Entry]]:
    """Yield each entry of a kind that was kept here or imported, with its pack."""
    for pack in (store.read(documents.KEPT), *imported(store)):
        yield from ((pack, e) for e in pack.entries if e.kind == kind and e.game == game)


def find(store: CampaignStore, game: str, kind: Kind, pack: str, name: str) -> tuple[Pack, Entry]:
    """Return the entry called `name` in the pack whose id is `pack`, with that pack, or refuse."""
    for holder, entry in listed(store, game, kind):
        if (holder.id, entry.name) == (pack, name):
            return holder, entry
    raise Refusal(f"{name} is no longer in the library.")


def offered(store: CampaignStore, game: str, kind: Kind) -> list[tuple[Pack, Entry]]:
    """Return the entries of a kind, less each stand-in of which the table has its own version."""
    found = list(listed(store, game, kind))
    names = {plain_name(entry.name) for pack, entry in found if not pack.stand_in}
    return [(p, e) for p, e in found if not (names and p.stand_in and names & _versions(e))]


def named(store: CampaignStore, game: str, kind: Kind, name: str) -> tuple[Pack, Entry] | None:
    """Return the entry with this name or other name, or else None.

    The table's own version of a stand-in takes its place, and answers to all of its names.
    """
    found, wanted = list(listed(store, game, kind)), plain_name(name)
    hits = [(pack, entry) for pack, entry in found if wanted in entry.plain_names]
    if not hits:
        return None
    pack, entry = min(hits, key=lambda hit: (folded(hit[1].name) != folded(name), hit[0].stand_in))
    versions = (
        (p, e) for p, e in found if not p.stand_in and plain_name(e.name) in _versions(entry)
    )
    return next(versions, (pack, entry)) if pack.stand_in else (pack, entry)


def _versions(entry: Entry) -> frozenset[str]:
    """Return the names that a version of an entry may have. Two goblins are two creatures."""
    return frozenset([plain_name(entry.name)]) if entry.kind == "creature" else entry.plain_names


def copied(pack: Pack, entry: Entry) -> Any:
    """Build an entry for a sheet, with a note of the pack that it came from."""
    return marked(built(entry), pack.name)


def built(entry: Entry) -> Any:
    """Build an entry's thing, such as a Character or an Item, ready for a sheet or a table."""
    kinds, called = game_named(entry.game).kinds, f"The {entry.kind} {entry.name}"
    if (kind := kinds.get(entry.kind)) is None:
        raise Refusal(f"{called} is of a kind that its game does not have.")
    data = {**entry.data, "name": entry.name}
    if sum(other is kind for other in kinds.values()) > 1:  # one class serves two kinds
        data["kind"] = entry.kind
    # A character takes its mark along, to be corrected wherever one is built.
    is_earlier = entry.kind != "creature" and data.pop(EARLIER_FIGURES, False) is True
    thing = format.from_data(data, kind, f"{called}, data")
    if is_earlier:
        thing = game_named(entry.game).update_figures(thing, format.from_data)
    if isinstance(thing, Character) and not thing.finished:
        raise Refusal(f"{called} is not finished.")
    return catalogue.detach(entry.game, thing)


def check(pack: Pack) -> None:
    """Refuse a pack with an entry that could not be taken."""
    for entry in pack.entries:
        thing = built(entry)
        brought = {folded(tracker.name) for tracker in entry.trackers}
        unlisted = [name for name in spent_by(thing) if folded(name) not in brought]
        try:
            if unlisted and entry.kind != "effect":
                raise Refusal(f"It spends {unlisted[0]}, which is not among its trackers.")
            if not isinstance(thing, Character):
                catalogue.take(catalogue.model(entry.game, entry), thing, entry)
            elif strays := game_of(thing).targets.strays(thing.sources()):
                raise Refusal(strays[0])
            catalogue.about(entry.game, thing)
        except (Refusal, DiceError) as refusal:
            raise Refusal(f"The {entry.kind} {entry.name}: {refusal}") from refusal


def entry_of(game: str, kind: Kind, thing: Any, owner: Character | None = None) -> Entry:
    """Make a pack's entry of a thing. `owner` has the skill and trackers that it points at."""
    owner, loose = owner or catalogue.model(game), catalogue.detach(game, thing)
    spent = filter(None, (trackers.named(owner, name) for name in spent_by(thing)))
    data, under = format.to_data(loose), game_of(owner).skill_of(owner, thing)
    return Entry(
        game=game,
        kind=kind,
        name=data.pop("name"),
        about=" · ".join(filter(None, [catalogue.about(game, loose), under])),
        under=under,
        trackers=tuple(replace(full(tracker), key=0) for tracker in spent),
        data=data,
    )


def kept_with(store: CampaignStore, entry: Entry) -> Pack:
    """Return this device's library with `entry` in place of any with its id, or else its name."""
    kept = store.read(documents.KEPT)
    by_id = (old for old in kept.entries if entry.id and old.id == entry.id)
    old = next(by_id, None) or next((e for e in kept.entries if e.place == entry.place), None)
    others = entry.other_names or (old.other_names if old else ())
    entry = replace(entry, id=(old and old.id) or store.new_id(), other_names=others)
    entries = [entry if e is old else e for e in kept.entries] if old else [*kept.entries, entry]
    return replace(kept, id=kept.id or store.new_id()).with_entries(tuple(entries))


def without(store: CampaignStore, entry: Entry) -> Pack:
    """Return this device's library without `entry`."""
    kept = store.read(documents.KEPT)
    return kept.with_entries(tuple(e for e in kept.entries if e.place != entry.place))


def kept_as(store: CampaignStore, game: str, kind: Kind, name: str) -> Entry | None:
    """Return the entry that keeping something of this name would replace, or None."""
    place = game, kind, folded(name)
    return next((e for e in store.read(documents.KEPT).entries if e.place == place), None)
