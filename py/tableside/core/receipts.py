"""Record which rewards a character has taken. A receipt is an id, then any turn after a dot."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from .character import C, Character, derived
from .copies import Reward


def has_taken(character: Character, reward: Reward) -> bool:
    """Tell whether the character has taken this turn of a reward, or a later one."""
    return _turns(character).get(reward.id, -1) >= reward.turn


def holds(character: Character, reward: Reward) -> bool:
    """Tell whether they have what it gives: they took it, and it has not been taken back."""
    return _turns(character).get(reward.id, 1) % 2 == 0


def with_receipts(character: C, rewards: Iterable[Reward], forgetting: Collection[str] = ()) -> C:
    """Add receipts for `rewards`, and drop those whose ids are in `forgetting`."""
    turns = _turns(character) | {reward.id: reward.turn for reward in rewards}
    kept = (f"{id}.{turn}" if turn else id for id, turn in turns.items() if id not in forgetting)
    return replace(character, slips_taken=tuple(kept))


@derived
def _turns(character: Character) -> dict[str, int]:
    parts = (receipt.partition(".") for receipt in character.slips_taken)
    return {id: int(turn or 0) for id, _, turn in parts}
