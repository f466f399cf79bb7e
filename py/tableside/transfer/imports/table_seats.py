"""Decide which table stands after an import, who sits at it, and what round they are in."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tableside.core import clock
from tableside.core.character import Character, Outcome
from tableside.storage.documents import TABLE
from tableside.table import battle, seats
from tableside.table.party import MAX_SEATS, MOST_OPEN, Party, Table
from tableside.table.records import Mask

from ..copies import is_shared
from ..store import SharingStore
from .arrivals import Arrival


class Seats(NamedTuple):
    """Hold the table after an import, and what has changed for those at it."""

    table: Table
    outcomes: list[Outcome[Character]]
    """Everyone who must be saved: those imported, and those whose round has changed."""
    is_a_choice: bool
    """Whether the device and the backup each have a table, and they differ."""
    is_taken: bool
    """Whether the backup's table is the one that stands."""
    leavers: list[Character]
    """Unfinished characters who had a seat."""
    newly_seated: list[Character]
    unseated_npcs: list[Character]


def keeps_time(table: Table, character: Character) -> bool:
    """Tell whether the table says what round it is.

    A player may otherwise count on their own sheet.
    """
    return character.id in table.seated and (bool(table.battle) or character.is_npc)


def arrange(
    store: SharingStore,
    arrivals: Sequence[Arrival],
    sent: Table | None,
    take: bool,
    heroes: Collection[str],
    gone: Collection[str],
) -> Seats:
    """Work out the table after an import.

    `sent` is the backup's table, which `take` prefers if there is a choice. `heroes` are to be
    seated, by their ids as sent. Those `gone` leave the campaign.
    """
    moved = {a.sent.id: a.result.id for a in arrivals if a.sent.id not in ("", a.result.id)}
    before = store.read(TABLE)
    # Here, only the stand-in for a damaged save takes a seat over. An original keeps theirs.
    rescued = {
        old: new
        for old, new in moved.items()
        if not isinstance(store.find(old), Character) and new not in _present(before)
    }
    mine, theirs = _renamed(before, rescued), _renamed(sent or Table(), moved)
    # A secret that is kept here stays one: at either table, and for a second of the same creature.
    twins = {new: before.masks[old] for old, new in moved.items() if old in before.masks}
    secrets = {id: mask for id, mask in twins.items() if store.find(id) is None} | {**mine.masks}
    theirs = _keeping_secrets(theirs, secrets)
    is_open = not store.is_damaged(TABLE)
    is_a_choice = bool(_present(mine) and _present(theirs)) and _bare(mine) != _bare(theirs)
    is_free = mine == Table() or bool(_present(theirs) and not _present(mine))
    is_taken = is_open and (take if is_a_choice else is_free)
    table = theirs if is_taken else mine
    # Whichever table stands, a creature who arrives keeps the secret that it came with.
    arrived = {a.result.id for a in arrivals if a.fate in ("new", "both", "rescued")}
    if is_open and (masks := {id: mask for id, mask in theirs.masks.items() if id in arrived}):
        table = _keeping_secrets(table, masks)

    cast = {c.id: _retimed(c, rescued) for c in _found(store, _present(mine) | _present(table))}
    timed = set(mine.fighters)
    for arrival in arrivals:
        id = arrival.result.id
        if arrival.is_imported:
            cast[id] = _retimed(arrival.result, moved if is_taken else rescued)
        elif arrival.fate == "here" and is_taken and id in theirs.fighters:
            cast[id] = _retimed(replace(arrival.sent, id=id, name=arrival.result.name), moved)
        else:
            continue
        if id in theirs.fighters or arrival.fate == "both":
            timed.add(id)

    npcs = [
        a.result
        for a in arrivals
        if a.fate in ("new", "both", "rescued")
        and a.result.is_npc
        and a.result.id not in table.seated
        and (a.result.id in theirs.seated or not a.result.owner)  # found on their owner's sheet
    ]
    # An NPC whom the backup's own table had put away stays away.
    wanted = [c for c in npcs if is_open and c.finished and (sent is None or c.id in theirs.seated)]
    players = [a.result for a in arrivals if a.sent.id in heroes and a.fate != "skip" and is_open]
    joining = [c for c in players if c.finished and not c.is_npc and c.id not in table.seated]
    wanted, cast = wanted + joining, {c.id: c for c in joining} | cast
    timed |= {c.id for c in joining if c.copy or table.battle}
    seated = wanted[: MAX_SEATS - len(table.seated)]
    table = replace(table, seated=(*table.seated, *(npc.id for npc in seated)))
    if not (is_taken and sent):
        timed |= {a.result.id for a in arrivals if a.is_imported and keeps_time(table, a.result)}
    # A code has its player's round, which is not this table's. A backup has this device's own.
    timed |= {
        a.result.id for a in arrivals if a.is_imported and a.result.copy and is_shared(a.sent)
    }
    cast = {id: _in_step(c, table, id in timed) for id, c in cast.items()}

    leavers = [cast[id] for id in sorted(_present(table)) if id in cast and not cast[id].finished]
    left_out = [a.sent.id for a in arrivals if a.fate == "skip" and a.sent.id not in cast]
    playing = Party(table, {id: c for id, c in cast.items() if c.finished})
    skipped = left_out if is_taken else []
    party = _without(playing, [*(c.id for c in leavers), *skipped, *gone])
    cast |= party.characters
    told = dict.fromkeys(cast, "")
    for outcome in party.outcomes:
        id = outcome.character.id
        told[id] = f"{told[id]} {outcome.told}".strip()
    imported = {a.result.id for a in arrivals if a.is_imported}
    outcomes = [
        Outcome(c, told[id]) for id, c in cast.items() if id in imported or c != store.find(id)
    ]
    outcomes = [outcome for outcome in outcomes if outcome.character.id not in gone]
    away = [npc for npc in npcs if npc.id not in party.table.seated]
    return Seats(party.table, outcomes, is_a_choice, is_taken, leavers, seated, away)


def _keeping_secrets(table: Table, secrets: Mapping[str, Mask]) -> Table:
    """Return the table with masks that hide whatever its own or `secrets` do."""
    masks = {**table.masks}
    for id, secret in secrets.items():
        own = masks.get(id, secret)
        masks[id] = Mask(hidden=secret.hidden or own.hidden, alias=secret.alias or own.alias)
    return replace(table, masks=dict([*masks.items()][-MOST_OPEN:]))


def _present(table: Table) -> set[str]:
    return {*table.seated, *table.fighters, *(guest.id for guest in table.guests)}


def _bare(table: Table) -> Table:
    """Return a table without its log and attack, which are not worth asking about."""
    return replace(table, log=(), blow=None)


def _found(store: SharingStore, ids: set[str]) -> list[Character]:
    return [c for c in map(store.find, sorted(ids)) if isinstance(c, Character)]


def _renamed(table: Table, ids: Mapping[str, str]) -> Table:
    def new(id: str) -> str:
        return ids.get(id, id)

    if not ids:
        return table
    fight = table.battle and replace(
        table.battle,
        order=tuple(replace(place, id=new(place.id)) for place in table.battle.order),
        turn=new(table.battle.turn),
        acted=table.battle.acted and tuple(sorted(map(new, table.battle.acted))),
        absent={new(id): used for id, used in table.battle.absent.items()},
    )
    awarded = {new(id): points for id, points in table.awarded.items()}
    return replace(
        table,
        seated=tuple(map(new, table.seated)),
        battle=fight,
        awarded=awarded,
        masks={new(id): mask for id, mask in table.masks.items()},
        staged={new(id): name for id, name in table.staged.items()},
    )


def _retimed(character: Character, ids: Mapping[str, str]) -> Character:
    """Point effects at the new ids of the combatants on whose turns they began."""
    if not any(effect.began_on in ids for effect in character.effects):
        return character
    effects = [replace(e, began_on=ids.get(e.began_on, e.began_on)) for e in character.effects]
    return replace(character, effects=tuple(effects))


def _in_step(character: Character, table: Table, was_timed: bool) -> Character:
    if table.battle and character.id in table.fighters and character.finished:
        round = table.battle.round
    else:
        round = 0 if was_timed else character.round
    return character if character.round == round else clock.start_battle(character, round)


def _without(party: Party, ids: Sequence[str]) -> Party:
    for id in ids:
        party = battle.leave(party, id)
    return seats.unseat(party, ids) if ids else party
