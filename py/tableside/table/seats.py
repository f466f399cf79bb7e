"""Seat characters at the table, and unseat them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tableside.core import clock
from tableside.core.character import Character, Outcome
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import folded

from . import battle
from .numbered_names import LONGEST_STEM, numbered
from .party import Party
from .records import Guest
from .turns import stays_down

MAX_AT_ONCE = 50


class Newcomers(NamedTuple):
    """Hold what it takes to make new NPCs: the names in use, and a source of ids."""

    names_taken: Sequence[str]
    new_id: Callable[[], str]


def seat(party: Party, ids: Sequence[str]) -> Party:
    """Seat exactly those with these ids. Anyone else leaves the table and the battle."""
    here = set(ids)
    # An encounter has been fought once it loses someone who was hurt in the battle.
    leavers = party.among(id for id in party.table.fighters if id not in here)
    fought = {party.table.staged.get(c.id) for c in leavers if c.damage}
    for id in party.table.seated:
        if id not in here:
            party = battle.leave(party, id)
    table = party.table
    return party._replace(
        table=replace(
            table,
            seated=tuple(ids),
            earlier=tuple(attack for attack in table.earlier if {attack.by, attack.at} <= here),
            casts=tuple(cast for cast in table.casts if here.intersection(cast.followed)),
            runs={id: run for id, run in table.runs.items() if id in here},
            staged={
                id: name for id, name in table.staged.items() if id in here and name not in fought
            },
        )
    )


def unseat(party: Party, ids: Sequence[str]) -> Party:
    """Take these characters away from the table and out of the battle."""
    return seat(party, [id for id in party.table.seated if id not in ids])


def remove(party: Party, ids: Sequence[str]) -> Party:
    """Unseat those who are being deleted. Anyone else keeps their mask while they are away."""
    party = unseat(party, ids)
    masks = {id: mask for id, mask in party.table.masks.items() if id not in ids}
    return party._replace(table=replace(party.table, masks=masks))


def unapplied(party: Party, leavers: Collection[str]) -> dict[str, str]:
    """Return those leavers whose damage to someone who stays is not yet applied, with a reason.

    They cannot leave yet, since the attack may still need their dice.
    """
    table = party.table
    stayers = set(table.seated).difference(leavers)
    return {
        attack.by: f"{party.name(attack.by)} stays until you apply or drop their attack on "
        f"{party.name(attack.at)}."
        for attack in (*table.earlier, table.blow)
        if attack and attack.is_owed and attack.by in leavers and attack.at in stayers
        if attack.by in party.characters and attack.by in table.seated
    }


def refuse_if_unapplied(party: Party, leavers: Collection[str]) -> None:
    """Refuse if any of `leavers` has damage still to apply to someone who stays."""
    if reasons := unapplied(party, leavers):
        raise Refusal(" ".join(reasons.values()))


def arrive(party: Party, newcomers: Sequence[Outcome[Character]]) -> Party:
    """Apply the outcomes that made some newcomers, and seat them."""
    ids = [*party.table.seated, *(newcomer.character.id for newcomer in newcomers)]
    return seat(party.after(*newcomers), ids)


def as_one_run(party: Party, ids: Iterable[str]) -> Party:
    """Set the creatures of an encounter apart from any like them who were here before."""
    runs = party.table.runs
    run = dict.fromkeys(ids, max(runs.values(), default=0) + 1)
    return party._replace(table=replace(party.table, runs={**runs, **run}))


def seat_guest(party: Party, id: str, name: str, initiative: int | None) -> Party:
    """Seat a player on paper, or rename one. `initiative` is for the next battle."""
    guests = {guest.id: guest for guest in (*party.table.guests, Guest(id, name, initiative))}
    return party._replace(table=replace(party.table, guests=tuple(guests.values())))


def unseat_guest(party: Party, id: str) -> Party:
    """Take a player on paper away from the table and out of the battle."""
    party = battle.leave(party, id)
    guests = tuple(guest for guest in party.table.guests if guest.id != id)
    return party._replace(table=replace(party.table, guests=guests))


def names(name: str, count: int, taken: Iterable[str]) -> list[str]:
    """Name `count` new NPCs: plain “Kobold” for the only one, else numbered on from those `taken`.

    A number in a name that no one has yet is part of it: “Unit 731 #1”, “Unit 731 #2”.
    """
    Between(1, MAX_AT_ONCE)("The number of NPCs", count)
    taken = [folded(other) for other in taken]
    is_new = folded(name) not in taken
    if count == 1 and is_new:
        return [name]
    stem, number = numbered(name)
    if number and is_new:
        stem = f"{name[:LONGEST_STEM]} #"
    numbers = [n for other, n in map(numbered, taken) if folded(other) == folded(stem)]
    first = max(numbers, default=0) + 1
    return [f"{stem}{number}" for number in range(first, first + count)]


def copy(party: Party, original: Character, ids: Sequence[str], taken: Iterable[str] = ()) -> Party:
    """Add an unhurt copy for each id. An original with no number gets the first.

    `taken` has the names in use away from the table.
    """
    taken = [*taken, original.name, *(character.name for character in party.seated)]
    has_number = bool(numbered(original.name)[1])
    fresh = names(original.name, len(ids) + (not has_number), taken)
    if not has_number:
        original = replace(original, name=fresh.pop(0))
        party = party.after(Outcome(original, ""))
    rested = clock.end_battle(replace(original.fresh(), earlier_rolls=()))
    copies = [replace(rested, id=id, name=name) for id, name in zip(ids, fresh, strict=True)]
    party = arrive(party, [Outcome(twin, f"{twin.name} appears.") for twin in copies])
    return treat_alike(party, original.id, ids)


def treat_alike(party: Party, original: str, twins: Sequence[str]) -> Party:
    """Give twins their original's mask, and a part in the same run of the same encounter."""
    table = party.table
    seated = [id for id in twins if id in table.seated]
    if run := table.runs.get(original):
        table = replace(table, runs={**table.runs, **dict.fromkeys(seated, run)})
    if encounter := table.staged.get(original):
        table = replace(table, staged={**table.staged, **dict.fromkeys(seated, encounter)})
    if mask := table.masks.get(original):
        table = replace(table, masks={**table.masks, **dict.fromkeys(twins, mask)})
    return party._replace(table=table)


def duplicate(character: Character, id: str) -> Character:
    """Return a duplicate with a new id, out of battle, and with "(copy)" after its name."""
    return replace(clock.end_battle(character), id=id, name=f"{character.name[:73]} (copy)")


def beaten(party: Party) -> list[Character]:
    """Return the beaten enemies at the table who can be cleared away."""
    return [c for c in party.seated if stays_down(c)]


def bring(party: Party, model: Character, count: int, source: str, newcomers: Newcomers) -> Party:
    """Seat `count` of a creature, each with an unused name.

    The log says they come from `source`.
    """
    taken = [*newcomers.names_taken, *(character.name for character in party.seated)]
    npcs = [
        Outcome(replace(model, id=newcomers.new_id(), name=name), f"{name} appears, from {source}.")
        for name in names(model.name, count, taken)
    ]
    return arrive(party, npcs)
