"""Keeps the effect of a spell or ability on for as long as its roll is a success."""

from dataclasses import replace

from tableside.core import effects, keyed
from tableside.core.consequences import changed

from . import tasks
from .character import Character, Outcome


def follow_roll(outcome: Outcome) -> Outcome:
    """Start the effect of the last roll, or take it back if a reroll or a DC has failed it."""
    character, last = outcome.character, outcome.character.last_roll
    if last is None:
        return outcome
    works = last.dc is None or last.succeeds
    power = tasks.power_of(character, last.source)
    if works and not last.started and power and power.effect:
        displaced = keyed.named(character.effects, power.effect.name)
        change = effects.start(character, power.effect, last.turn)
        started = keyed.named(change.character.effects, power.effect.name)
        last = replace(last, started=started.key if started else 0, displaced=displaced)
    elif last.started and not works:
        change = _taken_back(character)
        last = replace(last, started=0, displaced=None)
    else:
        return outcome
    return outcome.then(change.with_character(replace(change.character, last_roll=last)))


def _taken_back(character: Character) -> Outcome:
    last = character.last_roll
    if last is None or keyed.get(character.effects, last.started) is None:
        return Outcome(character, "")
    if last.displaced:
        after = character.with_entry("effects", replace(last.displaced, key=last.started))
        return changed(character, after, f"{last.displaced.name} is not renewed after all.")
    return effects.end(character, last.started)
