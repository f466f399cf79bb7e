"""What an import will do. The preview shows this plan and `restore` saves it, so they agree."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, Literal, NamedTuple

from tableside.core import clock
from tableside.core.character import Character, Outcome, derived
from tableside.core.refusal import Refusal
from tableside.core.words import listed, plural
from tableside.table import seating
from tableside.table.party import Table

from . import _seats, documents, format, log
from ._arrival import Arrival, Entries, Fate
from .documents import FAVOURITES, TABLE, Favourites, Slot
from .library import Damaged, Library
from .reading import write_json

Choice = Literal["both", "replace", "skip"]


class Plan(NamedTuple):
    arrivals: list[Arrival]
    seats: _seats.Seats
    outcomes: list[Outcome[Character]]
    values: dict[Slot[Any], object]
    logs: dict[str, Entries]
    unplaced_favourites: list[str]
    kept: list[Slot[Any]]
    """House rules that this device has set otherwise, and saves that are damaged."""

    @property
    def imported(self) -> list[Character]:
        return [arrival.result for arrival in self.arrivals if arrival.is_imported]

    @property
    def brings(self) -> str:
        """Such as "6 characters", or "" if the import would change nothing."""
        if self.imported:
            return plural(len(self.imported), "character")
        names = {TABLE: "the table", FAVOURITES: "favourite rolls"}
        things = [names.get(slot, "house rules") for slot in self.values]
        things += ["log entries"] * bool(self.logs) or ["the round"] * bool(
            self.outcomes and not things
        )
        return listed(dict.fromkeys(things))

    @property
    def label(self) -> str:
        if not self.brings:
            return "There was nothing new to import."
        what = self.imported[0].name if len(self.imported) == 1 else self.brings
        known = sum(arrival.fate == "here" for arrival in self.arrivals)
        return f"Imported {what}" + (
            f", with {known} already here." if known and self.imported else "."
        )

    def save(self, library: Library) -> str:
        library.commit(self.label, self.outcomes, values=self.values.items(), logs=self.logs)
        return self.label


def make(
    library: Library,
    characters: Sequence[tuple[Character, Entries]],
    device: Mapping[str, Any],
    choose: Callable[[int, bool], Choice],
    take_table: bool = False,
) -> Plan:
    """Only reads. `choose` gets a character's place in the backup, and whether they clash."""
    mine, theirs = library.read(TABLE), device.get(TABLE.key)
    on_a_clock = {*mine.fighters, *(theirs or Table()).fighters}
    twins = _Twins(library, {*(c.id for c, _ in characters), *(theirs or Table()).fighters})
    placed: dict[int, Arrival] = {}
    ids: dict[str, str] = {}
    # Owners go first, so that their companions can follow them to a new id.
    for index in sorted(range(len(characters)), key=lambda i: bool(characters[i][0].owner)):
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
    arrivals = [placed[index] for index in sorted(placed)]

    seats = _seats.arrange(library, arrivals, theirs, take_table)
    replaced = {a.result.id for a in arrivals if a.fate == "replace"}
    outcomes = [
        Outcome(c, f"{c.name} is replaced by an imported copy." if c.id in replaced else "").also(
            told
        )
        for c, told in seats.outcomes
    ]
    logs = {
        a.result.id: a.entries
        for a in arrivals
        if a.is_imported
        or (a.fate == "here" and log._lacking(library.storage.get(f"log:{a.result.id}"), a.entries))
    }
    plan = Plan(arrivals, seats, outcomes, {}, logs, [], [])
    for key, value in {**device, TABLE.key: seats.table}.items():
        _take(plan, library, documents.slot_at(key), value)
    if theirs and library.is_damaged(TABLE):
        plan.kept.append(TABLE)
    return plan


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


def _take(plan: Plan, library: Library, slot: Slot[Any], value: Any) -> None:
    """Favourites are merged. House rules fill in only what this device has not set."""
    here = library.read(slot)
    if slot == FAVOURITES:
        value = _merged(here, value, plan.unplaced_favourites)
    if value == here:
        return
    if library.is_damaged(slot) or (slot not in (TABLE, FAVOURITES) and here != slot.kind()):
        plan.kept.append(slot)
    else:
        plan.values[slot] = value


def _merged(mine: Favourites, theirs: Favourites, unplaced: list[str]) -> Favourites:
    if not (mine.rolls or mine.retired):
        return theirs
    for roll in theirs.rolls:
        if not any((old.name, old.text) == (roll.name, roll.text) for old in mine.rolls):
            try:
                mine = mine.with_roll(replace(roll, key=0))
            except Refusal:
                unplaced.append(roll.name)
    return mine
