"""Healing, as far as every game agrees on it."""

from collections.abc import Callable
from dataclasses import replace

from .character import C, Outcome
from .limits import positive
from .refusal import Refusal


def heal(character: C, amount: int, mended: Callable[[C], C] = lambda healed: healed) -> Outcome[C]:
    """Heals up to the maximum. `mended` is whatever else the game makes of being healed."""
    positive("Healing", amount)
    if not character.damage:
        raise Refusal(f"{character.name} is already at full HP.")
    amount = min(amount, character.damage)
    healed = mended(replace(character, damage=character.damage - amount))
    return Outcome(healed, f"{character.name} heals {amount}: {healed.vitals()}.")
