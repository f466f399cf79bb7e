"""Coming to the table and leaving it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tableside.core import clock
from tableside.core.character import Character, Outcome
from tableside.core.game import game
from tableside.core.limits import Between

from . import battle
from .party import Party

MAX_AT_ONCE = 50


def seat(party: Party, ids: Sequence[str]) -> Party:
    """Makes `ids` the whole company. Anyone else leaves the battle too."""
    for id in party.table.seated:
        if id not in ids:
            party = battle.leave(party, id)
    awarded = {id: sp for id, sp in party.table.awarded.items() if id in ids}
    return party._replace(table=replace(party.table, seated=tuple(ids), awarded=awarded))


def unseat(party: Party, ids: Sequence[str]) -> Party:
    return seat(party, [id for id in party.table.seated if id not in ids])


def arrive(party: Party, newcomers: Sequence[Outcome[Character]]) -> Party:
    ids = [*party.table.seated, *(newcomer.character.id for newcomer in newcomers)]
    return seat(party.after(*newcomers), ids)


def names(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Plain “Kobold” for the only one, else numbered on from the highest in use."""
    Between(1, MAX_AT_ONCE)("The number of NPCs", count)
    stem, taken = _stem(name), list(taken)
    if count == 1 and name not in taken:
        return [name]
    numbers = [int(other[len(stem) :] or 0) for other in taken if _stem(other) == stem]
    first = max(numbers, default=0) + 1
    return [f"{stem} {number}" for number in range(first, first + count)]


def copy(party: Party, original: Character, ids: Sequence[str]) -> Party:
    """Adds an unhurt copy for each id. An original with no number gets the first."""
    taken = [character.name for character in party.seated]
    numbered = original.name != _stem(original.name)
    fresh = names(original.name, len(ids) + (not numbered), taken)
    if not numbered:
        original = replace(original, name=fresh.pop(0))
        party = party.after(Outcome(original, ""))
    rested = clock.end_battle(original.fresh())
    copies = [replace(rested, id=id, name=name) for id, name in zip(ids, fresh, strict=True)]
    return arrive(party, [Outcome(twin, f"{twin.name} appears.") for twin in copies])


def duplicate(character: Character, id: str) -> Character:
    return replace(clock.end_battle(character), id=id, name=f"{character.name[:73]} (copy)")


def beaten(party: Party) -> list[Character]:
    return [c for c in party.seated if c.role == "enemy" and game(c.game).is_beaten(c)]


def _stem(name: str) -> str:
    return re.sub(" [0-9]{1,6}$", "", name)
