"""Rounds and days passing for one character. Each outcome tells only of what ran out."""

from collections.abc import Callable
from dataclasses import replace

from .character import C, Effect, Outcome, with_effects
from .limits import Between
from .words import listed

_Step = Callable[[Effect], Effect | None]


def start_battle(character: C, round: int = 1) -> C:
    """Effects from before the battle run from the top of a round."""
    return _pass(character.in_round(round), lambda e: replace(e, began_on="", due=False)).character


def end_battle(character: C) -> C:
    return start_battle(character, 0)


def new_round(character: C) -> Outcome[C]:
    """An effect begun mid-order waits for that turn; if the turn never came, it counts now."""

    def step(effect: Effect) -> Effect | None:
        if effect.lasts != "rounds":
            return effect
        missed = effect.due or not effect.began_on
        return _shorten(replace(effect, due=bool(effect.began_on)), int(missed))

    return _pass(character.in_round(character.round + 1), step)


def turn_begins(character: C, whose: str) -> Outcome[C]:
    return _pass(
        character,
        lambda e: _shorten(replace(e, due=False), 1) if e.due and e.began_on == whose else e,
    )


def turn_passes_to(character: C, leaver: str, heir: str) -> C:
    """Keeps an effect's place in the order when the combatant it began on leaves."""
    return _pass(
        character, lambda e: replace(e, began_on=heir) if e.began_on == leaver else e
    ).character


def rounds_pass(character: C, rounds: int) -> Outcome[C]:
    return _pass(character, lambda e: _shorten(e, rounds) if e.lasts == "rounds" else e)


def new_day(character: C) -> Outcome[C]:
    def step(effect: Effect) -> Effect | None:
        if effect.lasts == "rounds":
            return None
        effect = replace(effect, days_in_force=effect.days_in_force + effect.active)
        return _shorten(effect, 1) if effect.lasts == "days" else effect

    return _pass(character, step)


def mornings_in(hours: int) -> int:
    """A rest of any length ends in a morning, and a long one holds more."""
    Between(1, 999)("Hours of rest", hours)
    return -(-hours // 24)


def _shorten(effect: Effect, by: int) -> Effect | None:
    return replace(effect, left=effect.left - by) if effect.left > by else None


def _pass(character: C, step: _Step) -> Outcome[C]:
    stepped = [(effect, step(effect)) for effect in character.effects]
    if all(before == after for before, after in stepped):
        return Outcome(character, "")
    ended = [before.name for before, after in stepped if after is None]
    remaining = tuple(after for _, after in stepped if after is not None)
    verb = "ends" if len(ended) == 1 else "end"
    told = f"{listed(ended)} {verb} on {character.name}." if ended else ""
    return with_effects(character, remaining, told)
