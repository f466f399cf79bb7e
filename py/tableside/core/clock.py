"""Pass rounds and days for one character. Each outcome tells only of what time did."""

from collections.abc import Callable
from dataclasses import replace

from . import events, trackers
from .character import C, Character, Outcome
from .consequences import changed
from .entries import Effect
from .game import game_of
from .limits import Between
from .refusal import Refusal
from .words import listed

HOURS_IN_A_NIGHT = 8
ROUNDS_TO_CATCH_BREATH = 10

_Step = Callable[[Effect], Effect | None]
"""What time makes of an effect. None ends it."""


def start_battle(character: C, round: int = 1) -> C:
    """Put a character in `round`. Effects from before the battle count from the top of a round."""
    return _pass(character.in_round(round), lambda e: replace(e, began_on="", due=False)).character


def end_battle(character: C) -> C:
    """Take a character out of battle, leaving their effects running."""
    return start_battle(character, 0)


def catch_breath(character: C) -> Outcome[C]:
    """End the effects that last for a battle, have few rounds left or are paid for by the round.

    Anything longer is named, since no round will be counted until the next battle or rest.
    """

    def step(effect: Effect) -> Effect | None:
        is_brief = _is_on_the_clock(effect) and effect.left <= ROUNDS_TO_CATCH_BREATH
        is_paid_for = trackers.named(character, effect.uses) is not None
        is_over = effect.ends_with_the_battle or is_brief or is_paid_for
        return None if effect.active and is_over else effect

    rested = _pass(character, step)
    lasting = listed(
        f"{effect.name} ({effect.left} rounds)"
        for effect in rested.character.effects
        if effect.active and effect.lasts == "rounds"
    )
    return rested.also(lasting and f"{character.name} still has {lasting}.")


def new_round(character: C) -> Outcome[C]:
    """Start the next round, and count it off effects.

    An effect begun mid-order waits for that turn; if the turn never came, it counts now.
    """
    return _count_rounds(
        character.in_round(character.round + 1),
        lambda e: (int(e.due or not e.began_on), bool(e.began_on)),
    )


def turn_begins(character: C, whose: str) -> Outcome[C]:
    """Count a round off the effects that began on the turn of the combatant `whose`."""
    return _count_rounds(
        character, lambda e: (1, False) if e.due and e.began_on == whose else (0, e.due)
    )


def turn_passes_to(character: C, leaver: str, heir: str) -> C:
    """Make the effects that began on `leaver`'s turn count on `heir`'s turn instead."""
    return _pass(
        character, lambda e: replace(e, began_on=heir) if e.began_on == leaver else e
    ).character


def rounds_pass(character: C, rounds: int) -> Outcome[C]:
    """Pass so many rounds of rest, which also ends whatever lasts for a battle."""
    rested = _count_rounds(character, lambda e: (rounds, e.due))
    return rested.then(
        _pass(rested.character, lambda e: None if e.active and e.ends_with_the_battle else e)
    )


def new_day(character: C) -> Outcome[C]:
    """Restore daily trackers, end short effects, and count a day off the rest."""

    def step(effect: Effect) -> Effect | None:
        is_paid_for = effect.active and trackers.named(character, effect.uses)
        if effect.lasts == "rounds" or effect.ends_with_the_battle or is_paid_for:
            return None
        if not effect.active:
            return effect
        if effect.heals_nightly:  # it has no days in force, so never counts as a lasting change
            return _mended(effect)
        effect = replace(effect, days_in_force=effect.days_in_force + 1)
        return effect.shortened(1) if effect.lasts == "days" else effect

    restored = trackers.new_day(character)
    return _pass(restored, step).also(trackers.restored(character, restored))


def mornings_in(hours: int) -> int:
    """Count the new days in a rest: one after a night's hours, then one every 24 hours."""
    Between(1, 999)("Hours of rest", hours)
    return (hours - HOURS_IN_A_NIGHT) // 24 + 1


def ran_out(before: Character, after: Character) -> str:
    """Describe the effects that ended and the trackers that were restored between two states."""
    remaining = {effect.key for effect in after.effects}
    told = _ending([e for e in before.effects if e.key not in remaining], after)
    moved = (
        told and after.finished and game_of(after).vitals(replace(after, effects=before.effects))
    )
    now = (
        f"Now {game_of(after).vitals(after)}."
        if moved and moved != game_of(after).vitals(after)
        else ""
    )
    healing = listed(
        f"{effect.name} is now {game_of(after).targets.written(effect.modifiers[0])}"
        for effect in after.effects
        if effect.heals_nightly and effect.modifiers and effect not in before.effects
    )
    told = " ".join(filter(None, [told, healing and f"{healing}."]))
    return " ".join(filter(None, [told, now, trackers.restored(before, after)]))


def refuse_in_battle(character: Character) -> None:
    """Refuse if the character is in a battle."""
    if character.round:
        raise Refusal(f"{character.name} is in round {character.round}. End the battle first.")


def _ending(effects: list[Effect], character: Character) -> str:
    back = [f"{character.name}’s {e.recharges} is back." for e in effects if e.recharges]
    effects = [effect for effect in effects if effect.active and not effect.recharges]
    if not effects:
        return " ".join(back)
    used = (trackers.named(character, effect.uses) for effect in effects)
    empty = dict.fromkeys(tracker.name for tracker in used if tracker and not tracker.left)
    verb = "ends" if len(effects) == 1 else "end"
    why = f", with no {listed(empty)} left" if empty else ""
    names = listed(effect.name for effect in effects)
    return " ".join([f"{names} {verb} on {character.name}{why}.", *back])


def _is_on_the_clock(effect: Effect) -> bool:
    return effect.lasts == "rounds" and not effect.counts_saves


def _mended(effect: Effect) -> Effect | None:
    """Heal 1 of each penalty. With none left, the effect is over."""
    less = (replace(m, amount=m.amount + 1) if m.amount < 0 else m for m in effect.modifiers)
    left = tuple(modifier for modifier in less if modifier.does_something)
    return replace(effect, modifiers=left) if left else None


def _count_rounds(character: C, count: Callable[[Effect], tuple[int, bool]]) -> Outcome[C]:
    """Count rounds off effects and their trackers.

    `count` gives the rounds that pass for an effect, and whether it then waits for its turn.
    """
    left = {tracker.key: tracker.left for tracker in character.trackers}

    def step(effect: Effect) -> Effect | None:
        if not (effect.counts_rounds and effect.active):
            return effect
        rounds, due = count(effect)
        if due != effect.due:
            effect = replace(effect, due=due)
        timed = _is_on_the_clock(effect)
        if tracker := trackers.named(character, effect.uses):
            # The round in progress is paid for, and none is owed once the duration is over.
            owed, held = min(rounds, effect.left - 1) if timed else rounds, left[tracker.key]
            left[tracker.key] = max(0, held - owed)
            if owed > held:
                return None
        return effect.shortened(rounds) if timed and rounds else effect

    stepped = [*map(step, character.effects)]
    if any(tracker.left != left[tracker.key] for tracker in character.trackers):
        spent = tuple(replace(tracker, left=left[tracker.key]) for tracker in character.trackers)
        character = replace(character, trackers=spent)
    return _passed(character, stepped)


def _pass(character: C, step: _Step) -> Outcome[C]:
    return _passed(character, [*map(step, character.effects)])


def _passed(character: C, stepped: list[Effect | None]) -> Outcome[C]:
    if tuple(stepped) == character.effects:
        return Outcome(character, "")
    over = [old for old, new in zip(character.effects, stepped, strict=True) if new is None]
    after = character.with_entries("effects", tuple(filter(None, stepped)))
    if switches := [effect for effect in over if not effect.heals_nightly]:
        after = after.with_ended(switches)
    later = changed(character, after, _ending(over, character))
    return later.with_events(events.TimePassed()) if over else later
