"""Reduce a hit by a character's defences, and heal, in any game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from . import conditions, events
from .character import C, Outcome
from .consequences import with_falls
from .explained import Explained, Part, total
from .game import game_of
from .limits import positive
from .refusal import Refusal


class ReducedDamage(NamedTuple):
    """Hold the damage that gets through, and the steps that reduced each type."""

    value: int
    steps: Mapping[str, Explained]

    @property
    def parts(self) -> tuple[Part, ...]:
        """Return the parts of every type's steps, in order."""
        return tuple(part for step in self.steps.values() for part in step.parts)


def half_of(amounts: Mapping[str, int]) -> dict[str, int]:
    """Halve damage by type, rounding the whole hit down once."""
    halves, odd = {}, 0
    for kind, amount in amounts.items():
        halves[kind], odd = divmod(amount + odd, 2)
    return halves


def reduced(dealt: Iterable[Part], guards: Mapping[str, int]) -> Explained:
    """Take each of `guards`, a strength by label, off the damage in turn, down to 0."""
    left = total(dealt)
    for label, strength in guards.items():
        if strength:
            stopped = min(left.value, strength)
            note = "" if stopped == strength else f"of {strength}"
            left = total([*left.parts, Part(label, -stopped, note)])
    return left


def absorbed_by(temporary_hp: int, amount: int) -> int:
    """Return the part of some damage that temporary HP take, since they are lost first."""
    return min(amount, temporary_hp)


def heal(character: C, amount: int, mended: Callable[[C], C] = lambda healed: healed) -> Outcome[C]:
    """Heal up to the maximum. `mended` is whatever else the game makes of being healed."""
    positive("Healing", amount)
    if not (character.damage or character.copy):  # a copy may not know of their wounds
        raise Refusal(f"{character.name} is already at full HP.")
    gain = min(amount, character.damage)
    healed = mended(replace(character, damage=character.damage - gain))
    told = f"{character.name} heals {gain}: {game_of(healed).vitals(healed)}."
    return Outcome(healed, told, (events.Healed(amount),))


def wounded(before: C, after: C, hp: int, lost: int, told: str) -> Outcome[C]:
    """Return the outcome of a character who had so many `hp`, and has `lost` some to damage."""
    hurt = Outcome(after, told, (events.Damaged(max(0, min(hp, lost))),))
    if lost > 0 or game_of(after).temporary_hp(after) < game_of(before).temporary_hp(before):
        hurt = hurt.then(conditions.after_damage(after))
    return with_falls(before, hurt)
