"""Spares a new round the work of deriving every combatant's numbers again."""

from dataclasses import fields
from functools import lru_cache

from tableside.core.character import Character, derived
from tableside.table.party import MAX_SEATS


@derived
def in_any_round(character: Character) -> Character:
    """An earlier self who differs only in the round's number, and remembers what was derived."""
    earlier = _last_seen(character.id)
    if not (earlier and _is_alike(earlier[0], character)):
        earlier[:] = [character]
    return earlier[0]


@lru_cache(maxsize=MAX_SEATS)
def _last_seen(id: str) -> list[Character]:
    return []


def _is_alike(old: Character, new: Character) -> bool:
    if type(old) is not type(new) or bool(old.round) != bool(new.round):
        return False
    names = (field.name for field in fields(new) if field.name != "round")
    return all(getattr(old, name) is getattr(new, name) for name in names)
