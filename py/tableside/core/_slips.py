"""The slips that wait on a copy, and those that a character has taken."""

from collections.abc import Iterable
from dataclasses import replace

from .character import C, Character
from .copies import MOST_TAKEN, MOST_WAITING, Slip
from .refusal import Refusal


def with_waiting(character: C, slips: tuple[Slip, ...]) -> C:
    assert character.copy
    if len(slips) > MOST_WAITING:
        raise Refusal(
            f"{character.name} has {MOST_WAITING} slips waiting. Scan their latest code, "
            "or clear their slips."
        )
    return replace(character, copy=replace(character.copy, waiting=slips))


def has_taken(character: Character, slip: Slip) -> bool:
    """One that is older than all that a full list remembers counts as taken."""
    taken = character.slips_taken
    return slip.id in taken or (len(taken) == MOST_TAKEN and slip.id < min(taken))


def having_taken(character: C, slips: Iterable[Slip]) -> C:
    ids = sorted({*character.slips_taken, *(slip.id for slip in slips)})
    return replace(character, slips_taken=tuple(ids[-MOST_TAKEN:]))
