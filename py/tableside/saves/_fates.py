"""Who in an import is new, who is already here, and who takes another's place."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count
from typing import Literal

from tableside.core import clock
from tableside.core.character import Character, derived
from tableside.table import seating
from tableside.table.party import Table

from . import _seats, format
from ._arrival import Arrival, Entries, Fate
from .documents import TABLE
from .library import Damaged, Library
from .reading import write_json

Choice = Literal["both", "replace", "skip"]
Chooser = Callable[[int, bool], Choice]
"""Gets a character's place in the backup, and whether they clash."""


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
    ids: dict[str, str] = {}
    # Owners go first, so that their companions can follow them to a new id.
    for index in sorted(characters, key=lambda i: bool(characters[i][0].owner)):
        sent, entries = characters[index]
        here = library.find(sent.id)
        owner = ids.get(sent.owner, sent.owner) if sent.owner else ""
        follows = owner != sent.owner and isinstance(here, Character) and here.owner != owner
        sent = sent if owner == sent.owner else _owned_by(sent, owner)
        clashes = isinstance(here, Character) and here != sent and not follows
        if isinstance(here, Character) and clashes:
            by_table = sent.id in on_a_clock or _seats.keeps_time(mine, here)
            clashes = not (by_table and _likeness(here) == _likeness(sent))
        choice = choose(index, clashes)
        if follows and choice != "skip":  # the one who is here stays with the original
            choice = "both"
        fate, result = _fate(sent, here, clashes, choice, twins)
        placed[index], ids[sent.id] = Arrival(sent, entries, fate, result, clashes), result.id
    return dict(sorted(placed.items()))


def _fate(
    sent: Character,
    here: Character | Damaged | None,
    clashes: bool,
    choice: Choice,
    twins: "_Twins",
) -> tuple[Fate, Character]:
    if choice == "skip":
        return "skip", here if isinstance(here, Character) else sent
    if isinstance(here, Character):
        if choice == "both":
            return twins.place(_named_as_copy(sent), "both")
        return ("replace", sent) if clashes else ("here", here)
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
    return replace(character, id=new_id())


@derived
def _owned_by(character: Character, owner: str) -> Character:
    return replace(character, owner=owner)


@derived
def _named_as_copy(character: Character) -> Character:
    return replace(character, name=seating.duplicate(character, "").name)


@derived
def _likeness(character: Character) -> str:
    """Everything about a character but their id and their place in a battle."""
    resting = clock.end_battle(character if character.round else character.in_round(1))
    return write_json(format.character_to_data(replace(resting, id="", has_had_companions=False)))
