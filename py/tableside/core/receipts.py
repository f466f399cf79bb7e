"""Which slips a character has taken. A receipt is a slip's id, then any turn after a dot."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from .character import C, Character, derived
from .copies import Slip


def has_taken(character: Character, slip: Slip) -> bool:
    """This turn of it, or a later one."""
    return _turns(character).get(slip.id, -1) >= slip.turn


def holds(character: Character, slip: Slip) -> bool:
    """Whether they have what it gives: they took it, and it has not been taken back."""
    return _turns(character).get(slip.id, 1) % 2 == 0


def having_taken(character: C, slips: Iterable[Slip], forgetting: Collection[str] = ()) -> C:
    turns = _turns(character) | {slip.id: slip.turn for slip in slips}
    kept = (f"{id}.{turn}" if turn else id for id, turn in turns.items() if id not in forgetting)
    return replace(character, slips_taken=tuple(kept))


@derived
def _turns(character: Character) -> dict[str, int]:
    parts = (receipt.partition(".") for receipt in character.slips_taken)
    return {id: int(turn or 0) for id, _, turn in parts}
