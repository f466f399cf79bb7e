"""Start conditions, end those that a hit or an attack ends, and damage abilities."""

from collections.abc import Iterable
from dataclasses import replace

from tableside import dice

from . import effects, events, keyed
from .character import C, Character, Outcome
from .consequences import changed
from .entries import Effect
from .game import game_of
from .modifiers import Modifier
from .refusal import Refusal
from .repeat_saves import RepeatSave
from .results import thrown_for
from .words import folded


def inflict(
    character: C, effect: Effect, dc: int | None, roller: dice.Roller, turn: str = ""
) -> Outcome[C]:
    """Start an effect that a character failed to resist, with a poison's first damage.

    `dc` is that of any later save which has none. Modifiers that their game lacks are left out.
    """
    rules = game_of(character)
    if rules.is_immune(character, effect):
        return Outcome(character, f"{character.name} is immune to {effect.name}.")
    known = tuple(m for m in effect.modifiers if m.target in rules.targets.by_name)
    again = effect.repeat_save
    if again and again.is_once:
        return damage_ability(character, again.ability, roll_loss(again, roller))
    if again and again.dc is None:
        again = replace(again, dc=dc)
    started = effects.start(character, replace(effect, modifiers=known, repeat_save=again), turn)
    if not (again and again.dice):
        return started
    return started.then(damage_ability(started.character, again.ability, roll_loss(again, roller)))


def roll_loss(again: RepeatSave, roller: dice.Roller) -> int:
    """Roll the damage to an ability that a failed save brings."""
    thrown = thrown_for(f"{again.ability} damage", roller)
    return max(0, dice.roll(again.dice, thrown).total) if again.dice else 0


def ability_damage(character: Character, ability: str) -> Effect | None:
    """Return the effect that holds the damage to one ability, if there is any."""
    held = (effect for effect in character.effects if effect.heals_nightly)
    return next((e for e in held if [m.target for m in e.modifiers] == [ability]), None)


def damage_ability(character: C, ability: str, amount: int) -> Outcome[C]:
    """Add to the one penalty on an ability. A negative amount takes damage back."""
    own = next((name for name in character.adjustable if folded(name) == folded(ability)), None)
    if not amount:
        return Outcome(character)
    if own is None:
        return Outcome(character, f"{character.name} has no {ability}, so the GM rules on it.")
    old = ability_damage(character, own)
    had = -old.modifiers[0].amount if old and old.active else 0
    lost = max(0, min(had + amount, 999))
    if lost == had:
        return Outcome(character)
    penalty = old or Effect(name=f"{own} damage", heals_nightly=True, is_seen=True)
    penalty = replace(penalty, modifiers=(Modifier(own, -lost),), active=True)
    if lost:
        after = character.with_entry("effects", penalty)
    else:
        after = character.without_entry("effects", penalty.key)
    told = f"takes {amount} {own} damage" if amount > 0 else f"gets back {had - lost} {own}"
    in_all = f", {lost} in all" if had and amount > 0 else ""
    damaged = changed(character, after, f"{character.name} {told}{in_all}.")
    return damaged.with_events(events.AbilityDamaged(own, lost - had))


def refuse_if_stopped(character: Character) -> None:
    """Refuse an action by someone whom an effect keeps from acting."""
    if reason := character.why_stopped:
        raise Refusal(reason)


def ended_by_damage(character: Character) -> tuple[Effect, ...]:
    """Return the effects that any damage would end, such as sleep."""
    return tuple(e for e in character.effects if e.active and e.ends_on_damage)


def ended_by_attacking(character: Character) -> tuple[Effect, ...]:
    """Return the effects that an attack of their own would end, such as invisibility."""
    return tuple(e for e in character.effects if e.active and e.ends_on_attack)


def after_damage(character: C) -> Outcome[C]:
    """End the effects that damage ends."""
    return _end_each(character, ended_by_damage(character))


def after_attacking(character: C) -> Outcome[C]:
    """End the effects that end with their bearer's first attack."""
    return _end_each(character, ended_by_attacking(character))


def restore(character: C, effect: Effect) -> C:
    """Put an effect back as it was, now that a spend has undone whatever ended or changed it."""
    ended = tuple(other for other in character.ended if other.key != effect.key)
    others = tuple(other for other in character.effects if other.key != effect.key)
    return replace(character, effects=keyed.merged(others, [effect]), ended=ended)


def _end_each(character: C, over: Iterable[Effect]) -> Outcome[C]:
    outcome = Outcome(character)
    for effect in over:
        outcome = outcome.then(effects.end(outcome.character, effect.key))
    return outcome
