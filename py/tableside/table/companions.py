"""Bind companions and familiars to their owners. They need no seat to be found."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from tableside.core.character import C, Character, Outcome
from tableside.core.refusal import Refusal
from tableside.core.words import folded

from . import seats
from .party import Party


def make(owner: Character, creature: C) -> Outcome[C]:
    """Make a companion of an NPC, such as one that the game's rule for NPCs has just made."""
    refuse_as_owner(owner)
    if not creature.is_npc or creature.id == owner.id:
        raise Refusal(f"{creature.name} cannot be {owner.name}’s companion.")
    if creature.game != owner.game:
        raise Refusal(f"{creature.name} is of another game than {owner.name}.")
    bound = replace(creature, role="companion", owner=owner.id)
    return Outcome(bound, f"{creature.name} is {owner.name}’s companion.")


def refuse_as_owner(character: Character) -> None:
    """Refuse a character who is a companion, or is not yet saved."""
    if character.owner:
        raise Refusal("A companion cannot have a companion.")
    if not character.id:
        raise Refusal(f"Save {character.name} first.")


def of(owner: Character, everyone: Iterable[Character]) -> list[Character]:
    """Return an owner's companions among `everyone`, sorted by name."""
    found = (c for c in everyone if c.owner and c.owner == owner.id != c.id)
    return sorted(found, key=lambda companion: folded(companion.name))


def release(companion: C) -> Outcome[C]:
    """Free a companion from their owner."""
    return Outcome(replace(companion, owner=""), f"{companion.name} no longer has an owner.")


def left_behind(
    deleted: Collection[str], everyone: Iterable[Character]
) -> list[Outcome[Character]]:
    """Free the companions of the `deleted`, who stay as NPCs. Save these with the deletion."""
    return [release(c) for c in everyone if c.owner and c.owner in deleted and c.id not in deleted]


def for_twin(
    original: Character, twin: Character, everyone: Iterable[Character], new_id: Callable[[], str]
) -> list[Outcome[Character]]:
    """Duplicate the companions of `original` for its duplicate, `twin`. Save these with it."""
    return [make(twin, seats.duplicate(c, new_id())) for c in of(original, everyone)]


def at_hand(character: Character, party: Party, everyone: Sequence[Character]) -> list[Character]:
    """Return those of their game who can help or be helped: an owner, companions and the seated."""
    near = [*(c for c in everyone if c.id == character.owner), *of(character, everyone)]
    others = {c.id: c for c in [*near, *party.seated] if c.id != character.id}
    return [c for c in others.values() if c.game == character.game and c.finished]
