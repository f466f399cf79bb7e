"""Coming to the table and leaving it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tableside.core import clock
from tableside.core.character import Character, Outcome
from tableside.core.game import game
from tableside.core.limits import Between
from tableside.core.words import folded

from . import battle
from .party import Party

MAX_AT_ONCE = 50
_LONGEST_STEM = 72  # leaves room in a name for its number


def seat(party: Party, ids: Sequence[str]) -> Party:
    """Makes `ids` the whole company. Anyone else leaves the battle too."""
    for id in party.table.seated:
        if id not in ids:
            party = battle.leave(party, id)
    return party._replace(table=replace(party.table, seated=tuple(ids)))


def unseat(party: Party, ids: Sequence[str]) -> Party:
    return seat(party, [id for id in party.table.seated if id not in ids])


def arrive(party: Party, newcomers: Sequence[Outcome[Character]]) -> Party:
    ids = [*party.table.seated, *(newcomer.character.id for newcomer in newcomers)]
    return seat(party.after(*newcomers), ids)


def names(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Plain “Kobold” for the only one, else numbered on from the highest in use.

    A number in a name that no one has yet is part of it: “Unit 731 #1”, “Unit 731 #2”.
    """
    Between(1, MAX_AT_ONCE)("The number of NPCs", count)
    taken = [folded(other) for other in taken]
    is_new = folded(name) not in taken
    if count == 1 and is_new:
        return [name]
    stem, number = _numbered(name)
    if number and is_new:
        stem = f"{name[:_LONGEST_STEM]} #"
    numbers = [n for other, n in map(_numbered, taken) if folded(other) == folded(stem)]
    first = max(numbers, default=0) + 1
    return [f"{stem}{number}" for number in range(first, first + count)]


def copy(party: Party, original: Character, ids: Sequence[str], taken: Iterable[str] = ()) -> Party:
    """Adds an unhurt copy for each id. An original with no number gets the first.

    `taken` has the names in use away from the table.
    """
    taken = [*taken, original.name, *(character.name for character in party.seated)]
    numbered = bool(_numbered(original.name)[1])
    fresh = names(original.name, len(ids) + (not numbered), taken)
    if not numbered:
        original = replace(original, name=fresh.pop(0))
        party = party.after(Outcome(original, ""))
    rested = clock.end_battle(replace(original.fresh(), earlier_rolls=()))
    copies = [replace(rested, id=id, name=name) for id, name in zip(ids, fresh, strict=True)]
    return arrive(party, [Outcome(twin, f"{twin.name} appears.") for twin in copies])


def duplicate(character: Character, id: str) -> Character:
    return replace(clock.end_battle(character), id=id, name=f"{character.name[:73]} (copy)")


def beaten(party: Party) -> list[Character]:
    return [c for c in party.seated if c.role == "enemy" and game(c.game).is_beaten(c)]


def _numbered(name: str) -> tuple[str, int]:
    """What comes before a name's number, and the number, which is 0 if it has none."""
    found = re.fullmatch("(.* #?)([1-9][0-9]{0,5})", name)
    return (found[1], int(found[2])) if found else (f"{name[:_LONGEST_STEM]} ", 0)
