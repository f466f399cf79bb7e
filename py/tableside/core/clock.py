"""Rounds and days passing for one character. Each outcome tells only of what ran out."""

from collections.abc import Callable
from dataclasses import replace

from .character import C, Character, Effect, Outcome, with_effects
from .limits import Between
from .refusal import Refusal
from .words import listed

HOURS_IN_A_NIGHT = 8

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
    """A night's rest ends in a morning, and every 24 hours more in another."""
    Between(1, 999)("Hours of rest", hours)
    return (hours - HOURS_IN_A_NIGHT) // 24 + 1


def ran_out(before: Character, after: Character) -> str:
    """Tells what ended over several steps of time, and only where that leaves HP in the end."""
    remaining = {effect.key for effect in after.effects}
    told = _ending([e.name for e in before.effects if e.key not in remaining], after)
    moved = told and after.finished and replace(after, effects=before.effects).vitals()
    return f"{told} Now {after.vitals()}." if moved and moved != after.vitals() else told


def refuse_in_battle(character: Character) -> None:
    if character.round:
        raise Refusal(f"{character.name} is in round {character.round}. End the battle first.")


def _ending(names: list[str], character: Character) -> str:
    verb = "ends" if len(names) == 1 else "end"
    return f"{listed(names)} {verb} on {character.name}." if names else ""


def _shorten(effect: Effect, by: int) -> Effect | None:
    return replace(effect, left=effect.left - by) if effect.left > by else None


def _pass(character: C, step: _Step) -> Outcome[C]:
    stepped = [(effect, step(effect)) for effect in character.effects]
    if all(before == after for before, after in stepped):
        return Outcome(character, "")
    ended = [before.name for before, after in stepped if after is None]
    remaining = tuple(after for _, after in stepped if after is not None)
    return with_effects(character, remaining, _ending(ended, character))
