"""Apply fast healing and regeneration, turn by turn. Both are stand-ins."""

from collections.abc import Mapping
from dataclasses import replace

from tableside.core import events
from tableside.core.consequences import with_falls
from tableside.core.entries import Effect

from .. import scores
from ..character import Character, Outcome
from ..facts.damage_types import TYPES, damage_type
from ..facts.weapon_qualities import QUALITIES, qualities_of
from . import health

# Its `left` is the turns that have yet to begin before the one that ends it.
STOPPED = Effect(
    name="Regeneration stopped", lasts="through their next turn", left=1, stops_regeneration=True
)


def is_stopped_by(character: Character, amounts: Mapping[str, int]) -> bool:
    """Tell whether this damage, or the weapon that dealt it, stops the character's regeneration."""
    labels = [label for label, amount in amounts.items() if amount]
    dealt = {*map(damage_type, labels), *qualities_of(labels)}
    stoppers = character.protection.stopped_by
    return any((name if name in QUALITIES else damage_type(name)) in dealt for name in stoppers)


def left_to_the_gm(character: Character) -> list[str]:
    """Return what stops regeneration, and is no type of damage."""
    own = character.protection
    unknown = [n for n in own.stopped_by if n in QUALITIES or damage_type(n) not in TYPES]
    return unknown if own.regeneration else []


def stop(character: Character) -> Outcome:
    """Stop a character's regeneration until the end of their next turn."""
    if character.dead or not character.protection.regeneration:
        return Outcome(character, "")
    old = _stopping_effect(character)
    after = health.settle(
        character.with_entry("effects", replace(STOPPED, key=old.key if old else 0))
    )
    return with_falls(character, Outcome(after, f"{character.name}’s regeneration stops."))


def regained(character: Character) -> int:
    """Return the HP that fast healing, and any regeneration that is working, give each turn."""
    own = character.protection
    return own.fast_healing + (own.regeneration if health.is_regenerating(character) else 0)


def heals_unaided(character: Character) -> bool:
    """Tell whether a living character regains HP unaided, and so may rise after a fall."""
    own = character.protection
    return bool(own.fast_healing or own.regeneration) and not character.dead


def turn_begins(character: Character) -> Outcome:
    """Regain the HP that fast healing and regeneration give as a turn begins."""
    if not heals_unaided(character):
        return Outcome(character, "")
    if (effect := _stopping_effect(character)) and effect.left:
        character = character.with_entry("effects", replace(effect, left=0))
    if not (gain := min(character.damage, regained(character))):
        return Outcome(character, "")
    healed = health.at_hp(character, scores.hp(character) + gain, stable=True)
    verb = "regenerates" if health.is_regenerating(character) else "heals"
    told = f"{character.name} {verb} {gain}: {health.state_of(healed)}."
    return Outcome(healed, told, (events.TimePassed(),))


def turn_ends(character: Character) -> Outcome:
    """Let stopped regeneration work again, if this was the turn that it had to miss."""
    effect = character.protection.regeneration and _stopping_effect(character)
    if not effect or effect.left or character.dead:
        return Outcome(character, "")
    after = character.without_entry("effects", effect.key)
    return Outcome(after, f"{character.name}’s regeneration works again.", (events.TimePassed(),))


def _stopping_effect(character: Character) -> Effect | None:
    return next((effect for effect in character.effects if effect.stops_regeneration), None)
