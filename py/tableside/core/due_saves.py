"""Ask for the saves that effects allow each turn, and apply what comes of them."""

from dataclasses import replace

from tableside.dice import Roller

from . import conditions, effects, events, keyed
from .character import C, Character, Outcome
from .combat import DamageTaken
from .consequences import changed, with_falls
from .entries import Effect, OpenSave
from .game import game_of
from .refusal import Refusal
from .repeat_saves import RepeatSave


def due(character: Character) -> list[tuple[Effect, RepeatSave]]:
    """Return each effect that they may save against now, with the save in their game's terms.

    Out of battle no turn will come, so every one is due.
    """
    return [
        (effect, replace(again, save=game_of(character).save_for(again.save)))
        for effect in character.effects
        if (again := effect.repeat_save) and effect.active and not character.is_dead
        if again.is_due or not character.round
    ]


def is_called(character: Character) -> bool:
    """Tell whether their player rolls elsewhere, so that no one rolls for them unasked."""
    return bool(character.copy) or character.is_brief


def turn_begins(character: C) -> Outcome[C]:
    """Make each of their effects' saves due."""
    asked = Outcome(character)
    for effect in character.effects:
        if (again := effect.repeat_save) and effect.active and not character.is_dead:
            waiting = replace(effect, repeat_save=replace(again, is_due=True))
            after = asked.character.with_entry("effects", waiting)
            asked = asked.with_character(after).with_events(events.SaveDue(effect.key))
    return asked


def reminder(character: Character) -> str:
    """Say which saves are due. A copy's are told aloud instead."""
    waiting = [] if character.copy else due(character)
    return " ".join(
        f"{character.name} has a save against {effect.name}: {again.against}."
        for effect, again in waiting
    )


def roll(character: C, key: int, roller: Roller) -> Outcome[C]:
    """Roll the save that is due against an effect. Points can still change what comes of it."""
    effect, again = _find(character, key)
    if again.dc is None:
        raise Refusal(f"The save against {effect.name} has no DC. Say whether it was made.")
    rolled = game_of(character).roll_check(character, again.save, again.dc, roller)
    last = rolled.character.last_roll
    is_made = last is not None and last.succeeds
    lost = 0 if is_made else conditions.roll_loss(again, roller)
    return rolled.then(_kept_open(rolled.character, effect, lost, is_made=is_made))


def call(character: C, key: int, roller: Roller, *, is_made: bool) -> Outcome[C]:
    """Apply a save that was rolled elsewhere."""
    effect, again = _find(character, key)
    lost = 0 if is_made else conditions.roll_loss(again, roller)
    return _settled(replace(character, open_save=None), effect, lost, is_made=is_made)


def roll_all(character: C, roller: Roller) -> Outcome[C]:
    """Roll every save that is due. One that cannot be rolled here is let go, as its turn is."""
    done = Outcome(character)
    for effect, again in due(character):
        if done.character.is_dead:
            break
        if again.dc is None or is_called(character):
            done = done.then(_asked(done.character, effect, again.made))
        else:
            done = done.then(roll(done.character, effect.key, roller))
    return done.with_events(events.TimePassed()) if done.told else done


def follow_roll(amended: Outcome[C], roller: Roller | None) -> Outcome[C]:
    """Put right what came of a save, if a change to the last roll has turned it."""
    character, was = amended.character, amended.character.open_save
    if not (was and character.last_roll) or character.last_roll.succeeds == was.is_made:
        return amended
    if (again := was.effect.repeat_save) is None or character.last_roll.dc is None:
        return amended
    undone = conditions.damage_ability(character, again.ability, -was.lost)
    before = conditions.restore(undone.character, was.effect)
    if was.is_fatal:
        before = game_of(before).amend_wound(before, DamageTaken(fatal=True), 0, ())
    turned = undone.then(changed(undone.character, before, ""))
    lost = conditions.roll_loss(again, roller) if was.is_made and roller else 0
    turned = turned.then(_kept_open(turned.character, was.effect, lost, is_made=not was.is_made))
    if was.is_made and again.dice and not roller:  # as when its DC is corrected
        turned = turned.also(f"Roll and enter {again.dice} {again.ability} damage.")
    return amended.then(with_falls(character, turned, is_correction=True))


def _find(character: Character, key: int) -> tuple[Effect, RepeatSave]:
    found = next((pair for pair in due(character) if pair[0].key == key), None)
    if found is None:
        raise Refusal("That save is not due.")
    return found


def _kept_open(character: C, effect: Effect, lost: int, *, is_made: bool) -> Outcome[C]:
    settled = _settled(character, effect, lost, is_made=is_made)
    is_fatal = settled.character.is_dead and not character.is_dead
    kept = OpenSave(effect=effect, is_made=is_made, lost=min(lost, 999), is_fatal=is_fatal)
    return settled.with_character(replace(settled.character, open_save=kept))


def _settled(character: C, effect: Effect, lost: int, *, is_made: bool) -> Outcome[C]:
    """End the effect if this save cures it. Otherwise deal any damage, and let it run on."""
    again = effect.repeat_save
    assert again is not None
    made = again.made + 1 if is_made else 0
    if again.is_cured_by(made):
        return _end(character, effect)
    verdict = f"{character.name} {'saves' if is_made else 'fails to save'} against {effect.name}"
    more = f": {made} of {again.cure} in a row" if made and again.cure else ""
    hurt = Outcome(character, f"{verdict}{more}.")
    hurt = hurt.then(conditions.damage_ability(character, again.ability, lost))
    return hurt.then(_asked(hurt.character, effect, made))


def _asked(character: C, effect: Effect, made: int) -> Outcome[C]:
    """Mark an effect's save as over for this turn, which uses one of a poison's rounds."""
    effect = keyed.find(character.effects, effect.key)
    later = effect.shortened(1) if effect.counts_saves else effect
    if later is None or later.repeat_save is None:
        return _end(character, effect)
    waiting = replace(later, repeat_save=replace(later.repeat_save, made=made, is_due=False))
    return Outcome(character.with_entry("effects", waiting))


def _end(character: C, effect: Effect) -> Outcome[C]:
    return effects.end(character, effect.key).with_events(events.EffectEnded(effect.name))
