"""Who in an import is new, who is already here, and who takes another's place."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count

from tableside.core import clock
from tableside.core.character import Character, derived
from tableside.table import seating
from tableside.table._copying import changes
from tableside.table.party import Table

from . import _copies, _seats, format
from ._arrival import Arrival, Choice, Entries, Fate
from ._copies import Standing
from .documents import TABLE
from .library import Library
from .reading import write_json
from .store import Damaged

Chooser = Callable[[int, Choice | None], Choice]
"""Gets a character's place in the backup and, if they clash, the choice that suits most."""


def decide(
    library: Library,
    characters: Mapping[int, tuple[Character, Entries]],
    theirs: Table,
    choose: Chooser,
) -> dict[int, Arrival]:
    mine = library.read(TABLE)
    on_a_clock = {*mine.fighters, *theirs.fighters}
    twins = _Twins(library, {*(c.id for c, _ in characters.values()), *theirs.fighters})
    placed: dict[int, Arrival] = {}
    owners: dict[str, Character] = {}
    # Owners go first, so that their companions can follow them to a new id.
    for index in sorted(characters, key=lambda i: bool(characters[i][0].owner)):
        sent, entries = characters[index]
        here, owner = library.find(sent.id), owners.get(sent.owner)
        follows = False
        if owner and owner.id != sent.owner:
            follows = isinstance(here, Character) and here.owner != owner.id
            sent = _owned_by(sent, owner.id)
        standing: Standing = "same"
        if isinstance(here, Character) and not follows:
            by_table = sent.id in on_a_clock or _seats.keeps_time(mine, here)
            standing = _standing(here, sent, by_table)
        usual = None if standing in ("same", "newer") else _usual(library, sent, standing)
        choice = choose(index, usual)
        if follows and choice != "skip":  # the one who is here stays with the original
            choice = "both"
        if owner and not owner.copy and _copies.is_shared(sent) and choice == "replace":
            choice = "own"
        fate, result = _fate(sent, here, standing, choice, twins)
        if fate in ("new", "replace", "update"):
            result = _copies.landed(result, here, library.now(), owned=choice == "own")
        told = changes(here, sent) if isinstance(here, Character) and standing != "same" else ""
        told = "; ".join(filter(None, [told, _copies.settled(here, result)]))
        placed[index] = Arrival(sent, entries, fate, result, usual, standing, told)
        owners |= {sent.id: result} if sent.id else {}
    return dict(sorted(placed.items()))


def _standing(here: Character, sent: Character, by_table: bool) -> Standing:
    is_shared = _copies.is_shared(sent)
    if is_shared and here.copy:
        return _copies.standing(here, sent)
    if here.portrait and not sent.portrait:  # no code holds one
        sent = replace(sent, portrait=here.portrait)
    is_same = here == sent or ((by_table or is_shared) and _likeness(here) == _likeness(sent))
    return "same" if is_same else "differs"


def _usual(library: Library, sent: Character, standing: Standing) -> Choice:
    if not (sent.copy and _copies.is_shared(sent)):
        return "both"
    if standing == "both changed":
        return "replace"
    played = next(library.entries(sent.id), None)
    is_stale = standing == "older" or sent.copy.edited or (played and played.at > sent.copy.at)
    return "skip" if is_stale else "replace"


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
    """Gives out ids, unless an earlier import of the same file already made that very character."""

    def __init__(self, library: Library, spoken_for: set[str]) -> None:
        self._library, self._spoken_for = library, spoken_for
        self._by_name: dict[str, list[Character]] | None = None
        self._by_likeness: dict[str, list[Character]] = {}

    def place(self, character: Character, fate: Fate) -> tuple[Fate, Character]:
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
    return replace(character, id=new_id(), copy=None)


@derived
def _owned_by(character: Character, owner: str) -> Character:
    return replace(character, owner=owner)


@derived
def _named_as_copy(character: Character) -> Character:
    return replace(character, name=seating.duplicate(character, "").name)


@derived
def _likeness(character: Character) -> str:
    """Everything about a character but their id, their date and their place in a battle."""
    resting = clock.end_battle(character if character.round else character.in_round(1))
    bare = replace(resting, id="", copy=None, has_had_companions=False)
    return write_json(format.character_to_data(bare))
