"""Adding, editing and ending effects."""

from collections.abc import Mapping
from dataclasses import replace

from . import keyed
from .character import C, Effect, Outcome, with_effects
from .words import plural, signed


def written(changes: Mapping[str, int]) -> str:
    """Changes as a player would write them, the largest first."""
    ordered = sorted(changes.items(), key=lambda change: (-change[1], change[0]))
    return ", ".join(f"{signed(amount)} {target}" for target, amount in ordered)


def time_left(effect: Effect) -> str:
    if effect.lasts == "until removed":
        return effect.lasts
    return plural(effect.left, effect.lasts.removesuffix("s"))


def put(character: C, effect: Effect) -> Outcome[C]:
    """Adds or edits an effect. New amounts have been in force for no days yet."""
    old = keyed.edited(character.effects, effect.key, effect).changes
    if any(old.get(target) != effect.changes.get(target) for target in character.slow_to_change):
        effect = replace(effect, days_in_force=0)
    verb = "changes" if effect.key else "gains"
    details = ", ".join(filter(None, [written(effect.changes), time_left(effect)]))
    return with_effects(
        character,
        keyed.put(character.effects, effect),
        f"{character.name} {verb} {effect.name} ({details}).",
    )


def switch(character: C, key: int) -> Outcome[C]:
    """Switches an effect off or on again. Its time runs either way."""
    effect = keyed.find(character.effects, key)
    effect = replace(effect, active=not effect.active, days_in_force=0)
    return with_effects(
        character,
        keyed.put(character.effects, effect),
        f"{character.name} switches {effect.name} {'on' if effect.active else 'off'}.",
    )


def remove(character: C, key: int) -> Outcome[C]:
    effect = keyed.find(character.effects, key)
    remaining = keyed.without(character.effects, key)
    return with_effects(character, remaining, f"{character.name} loses {effect.name}.")
