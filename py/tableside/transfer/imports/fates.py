"""Decide who in an import is new, who is already here, and who takes another's place."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from itertools import count

from tableside.core import clock
from tableside.core.character import Character, derived
from tableside.storage import format
from tableside.storage.documents import OUTBOX, TABLE
from tableside.storage.json_input import write_json
from tableside.storage.store import Damaged
from tableside.table import seats
from tableside.table.party import Table

from .. import copies
from ..copies import Standing
from ..rewards.differences import changes, tally
from ..store import SharingStore
from . import table_seats
from .arrivals import Arrival, Choice, Entries, Fate

Chooser = Callable[[int, Choice | None], Choice]
"""Gets a character's place in the backup and, if they clash, the choice that suits most."""


def decide(
    store: SharingStore,
    characters: Mapping[int, tuple[Character, Entries]],
    theirs: Table,
    choose: Chooser,
) -> dict[int, Arrival]:
    """Decide what becomes of each character, by their index in the backup.

    `theirs` is the backup's table, and `choose` gives the user's choice for each character.
    """
    store.refuse_newer(f"character:{character.id}" for character, _ in characters.values())
    mine = store.read(TABLE)
    on_a_clock = {*mine.fighters, *theirs.fighters}
    sent_ids = {character.id for character, _ in characters.values()}
    twins = _Twins(store, {*sent_ids, *theirs.fighters})
    placed: dict[int, Arrival] = {}
    owners: dict[str, Character] = {}
    passed_over: set[str] = set()
    # Owners go first, so that their companions can follow them to a new id.
    for index in sorted(characters, key=lambda i: bool(characters[i][0].owner)):
        sent, entries = characters[index]
        here, owner = store.find(sent.id), owners.get(sent.owner)
        follows = False
        if owner and owner.id != sent.owner:
            follows = isinstance(here, Character) and here.owner != owner.id
            sent = _owned_by(sent, owner.id)
        standing: Standing = "same"
        if isinstance(here, Character) and not follows:
            by_table = sent.id in on_a_clock or table_seats.keeps_time(mine, here)
            standing = _standing(store, here, sent, by_table)
        is_owned = isinstance(here, Character) and not here.copy
        usual = _usual(sent, standing, is_owned=is_owned)
        choice = choose(index, usual)
        if follows and choice != "skip":  # the one who is here stays with the original
            choice = "both"
        if here is None and sent.owner in passed_over:  # it may have been deleted since
            choice = "skip"
        if choice == "replace" and owner and copies.is_shared(sent):
            choice = "copy" if owner.copy else "own"
        fate, result = _fate(sent, here, standing, choice, twins)
        if fate in ("new", "replace", "update"):
            owned = choice == "own" or (is_owned and choice != "copy")
            result = copies.landed(result, here, store.now(), owned=owned)
        arrival = Arrival(sent, entries, fate, result, usual, standing)
        if isinstance(here, Character) and standing != "same":
            arrival = _compared(store, arrival, here, sent_ids)
        placed[index] = arrival
        owners |= {sent.id: result} if sent.id else {}
        if fate == "skip" and sent.id and copies.is_shared(sent):
            passed_over.add(sent.id)
    return dict(sorted(placed.items()))


def _compared(
    store: SharingStore, arrival: Arrival, here: Character, sent_ids: set[str]
) -> Arrival:
    sent, result = arrival.sent, arrival.result
    if copies.is_shared(sent):
        sent = sent.with_figures_of(here)
    told = "; ".join(filter(None, [changes(here, sent), copies.settled(here, result)]))
    if not (arrival.fate in ("update", "replace") and here.copy and result.copy):
        return arrival._replace(changes=told)
    theirs = store.companions(here) if copies.is_from_owner(sent) else []
    return arrival._replace(
        changes=told,
        replaces_tally=here.finished and sent.finished and tally(here) != tally(sent),
        lost=tuple(c for c in theirs if c.copy and c.id not in sent_ids),
    )


def _standing(store: SharingStore, here: Character, sent: Character, by_table: bool) -> Standing:
    is_shared = copies.is_shared(sent)
    if here.portrait and not sent.portrait:  # no code holds one
        sent = replace(sent, portrait=here.portrait)
    if is_shared:
        sent = sent.with_figures_of(here)
    alike = here == sent and _facts(here) == _facts(sent)
    alike = alike or ((by_table or is_shared) and _likeness(here) == _likeness(sent))
    if is_shared and here.copy:
        return copies.standing(here, sent, alike=alike)
    if alike or not is_shared:
        return "same" if alike else "differs"
    return "both changed" if sent.version > store.read(OUTBOX).version_of(here) else "older"


def _usual(sent: Character, standing: Standing, *, is_owned: bool) -> Choice | None:
    """Return the default choice, or None if there is nothing to ask.

    A character whom this device owns is never replaced unasked.
    """
    if standing in ("same", "newer"):
        return None
    if standing == "differs":
        return "both"
    return "skip" if is_owned or standing == "older" else "replace"


def _fate(
    sent: Character,
    here: Character | Damaged | None,
    standing: Standing,
    choice: Choice,
    twins: "_Twins",
) -> tuple[Fate, Character]:
    if choice == "skip":
        return "skip", here if isinstance(here, Character) else sent
    if isinstance(here, Character):
        if choice == "both":
            return twins.place(_named_as_copy(sent), "both")
        if standing == "same":
            return "here", here
        return "update" if standing == "newer" else "replace", sent
    if here or not sent.id:  # a damaged save is never overwritten
        return twins.place(sent, "rescued" if here else "new")
    return "new", sent


class _Twins:
    """Give out ids, unless an earlier import of the same file already made that very character."""

    def __init__(self, store: SharingStore, spoken_for: set[str]) -> None:
        self._library, self._spoken_for = store, spoken_for
        self._by_name: dict[str, list[Character]] | None = None
        self._by_likeness: dict[str, list[Character]] = {}

    def place(self, character: Character, fate: Fate) -> tuple[Fate, Character]:
        """Return `fate` and the character with a new id, or "here" and their earlier import."""
        if self._by_name is None:
            self._by_name = {}
            for other in self._library.characters():
                if other.id not in self._spoken_for:
                    self._by_name.setdefault(other.name, []).append(other)
        for other in self._by_name.pop(character.name, []):
            self._by_likeness.setdefault(_likeness(other), []).append(other)
        if self._by_likeness and (same := self._by_likeness.get(_likeness(character))):
            return "here", same.pop()
        for attempt in count():
            newcomer = _identified(character, self._library.new_id, attempt)
            if newcomer.id not in self._spoken_for and self._library.find(newcomer.id) is None:
                break
        self._spoken_for.add(newcomer.id)
        return fate, newcomer


# These are remembered, because the preview plans again at every tap.
@derived
def _identified(character: Character, new_id: Callable[[], str], attempt: int) -> Character:
    return replace(character, id=new_id(), copy=None, version=0)


@derived
def _owned_by(character: Character, owner: str) -> Character:
    return replace(character, owner=owner)


@derived
def _named_as_copy(character: Character) -> Character:
    return replace(character, name=seats.duplicate(character, "").name)


@derived
def _facts(character: Character) -> format.Document:
    """Return what is saved of them, with what `==` passes over, such as a class's rules."""
    saved = format.to_data(character)
    return {f.name: saved.get(f.name) for f in fields(character) if f.compare and f.name != "copy"}


@derived
def _likeness(character: Character) -> str:
    """Return everything about a character but their id, their date and their place in a battle."""
    resting = clock.end_battle(character if character.round else character.in_round(1))
    bare = replace(resting, id="", copy=None, version=0, has_had_companions=False, unlogged="")
    return write_json(format.character_to_data(bare))
