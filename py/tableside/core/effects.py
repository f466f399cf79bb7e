"""Adding, editing and ending effects."""

from collections.abc import Mapping
from dataclasses import replace

from . import keyed
from .character import C, Effect, Outcome, changed
from .game import game_of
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
    targets = game_of(character).targets
    targets.refuse_strays(effect)
    old = keyed.edited(character.effects, effect.key, effect)
    if any(
        _amounts(old, target) != _amounts(effect, target) for target in character.slow_to_change
    ):
        effect = replace(effect, days_in_force=0)
    after = character.with_entry("effects", effect)
    placed = keyed.edited(after.effects, effect.key, after.effects[-1])
    details = ", ".join(filter(None, [targets.described(after, placed), time_left(effect)]))
    verb = "changes" if effect.key else "gains"
    return changed(character, after, f"{character.name} {verb} {effect.name} ({details}).")


def switch(character: C, key: int) -> Outcome[C]:
    """Switches an effect off or on again. Its time runs either way."""
    effect = keyed.find(character.effects, key)
    effect = replace(effect, active=not effect.active, days_in_force=0)
    told = f"{character.name} switches {effect.name} {'on' if effect.active else 'off'}."
    return changed(character, character.with_entry("effects", effect), told)


def remove(character: C, key: int) -> Outcome[C]:
    told = f"{character.name} loses {keyed.find(character.effects, key).name}."
    return changed(character, character.without_entry("effects", key), told)


def _amounts(effect: Effect, target: str) -> list[int]:
    return [modifier.amount for modifier in effect.supplies if modifier.target == target]
