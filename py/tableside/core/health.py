"""Healing, as far as every game agrees on it."""

from collections.abc import Callable
from dataclasses import replace

from .character import C, Outcome
from .limits import positive
from .refusal import Refusal


def heal(character: C, amount: int, mended: Callable[[C], C] = lambda healed: healed) -> Outcome[C]:
    """Heals up to the maximum. `mended` is whatever else the game makes of being healed."""
    positive("Healing", amount)
    if not (character.damage or character.copy):  # a copy may not know of their wounds
        raise Refusal(f"{character.name} is already at full HP.")
    gain = min(amount, character.damage)
    healed = mended(replace(character, damage=character.damage - gain))
    told = f"{character.name} heals {gain}: {healed.vitals()}."
    return Outcome(healed, told)
