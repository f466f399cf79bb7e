"""Work out what follows from a change to a character, by their game's rules."""

from dataclasses import replace

from . import events
from .character import C, Character, HouseRules, Outcome
from .game import game_of
from .paper import keep_typed_totals


def changed(before: C, after: C, told: str) -> Outcome[C]:
    """Draw the consequences of changed modifiers, and add to `told` what they do to HP."""
    rules = game_of(after)
    after = rules.settle(keep_typed_totals(before, after.stow_spare_armour(before)))
    outcome = Outcome(after, told)
    if before.finished and rules.vitals(after) != rules.vitals(before):
        outcome = outcome.also(f"Now {rules.vitals(after)}.")
    return with_falls(before, outcome)


def with_falls(
    before: Character, outcome: Outcome[C], *, is_correction: bool = False
) -> Outcome[C]:
    """Add events to say whether an outcome has felled or killed someone, or undone a death.

    Getting up undoes a fall only if this `is_correction`, and not if it is healing.
    """
    now = outcome.character
    if not (before.finished and now.finished):
        return outcome
    was_down, is_down = game_of(before).is_down(before), game_of(now).is_down(now)
    happened = [e for e in outcome.events if not isinstance(e, (events.Fell, events.Died))]
    if is_down != was_down and (is_down or is_correction):
        happened.append(events.Fell(is_undone=was_down))
    if now.is_dead != before.is_dead:
        happened.append(events.Died(is_undone=before.is_dead))
    return Outcome(now, outcome.told, tuple(happened))


def set_house_rules(character: C, rules: HouseRules) -> Outcome[C]:
    """Play a character by other house rules."""
    after = replace(character, house_rules=rules)
    return changed(character, after, f"{character.name}’s house rules are changed.")
