"""Count things off: rounds of rage, charges, arrows.

A weapon, spell, ability or effect spends one by naming it in a field called `uses`.
"""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from . import events, formulas, keyed
from .character import C, Character, Outcome, derived
from .entries import Tracker
from .game import game_of
from .limits import positive
from .nested import rewritten
from .refusal import Refusal
from .words import folded, listed

_USUALLY = {
    True: r"(\b(a|per|each) |/ ?)day\b|\b(daily|rage|smite|channel|ki|wild shape|lay on hands)\b",
    False: r"\b(wand|charge|arrow|bolt|bullet|dart|potion|scroll|ration|torch|ammo)(e?s)?\b",
}


def named(character: Character, name: str) -> Tracker | None:
    """Return the character's tracker with this name, or None."""
    return _by_name(character).get(folded(name)) if name else None


def is_usually_daily(name: str) -> bool | None:
    """Tell whether a new day restores something of this name, or None if the name does not tell."""
    found = [daily for daily, words in _USUALLY.items() if re.search(words, folded(name))]
    return found[0] if found else None


def put(character: C, tracker: Tracker) -> Outcome[C]:
    """Add or edit a tracker. Whatever uses it follows a new name."""
    keyed.refuse_twin(character.trackers, tracker)
    if fault := game_of(character).targets.unknown_word(tracker.name, tracker.formula):
        raise Refusal(fault)
    old = keyed.edited(character.trackers, tracker.key, tracker)
    after = _redirected(character.with_entry("trackers", tracker), old.name, tracker.name)
    verb = "changes" if tracker.key else "tracks"
    return Outcome(after, f"{character.name} {verb} {tracker.name} ({tracker.count}).")


def remove(character: C, key: int) -> Outcome[C]:
    """Delete a tracker. Whatever used it then uses none."""
    name = keyed.find(character.trackers, key).name
    after = _redirected(character.without_entry("trackers", key), name, "")
    return Outcome(after, f"{character.name} stops tracking {name}.")


def spend(character: C, key: int, amount: int = 1) -> Outcome[C]:
    """Use `amount` of a tracker, or refuse if too little is left."""
    after, tracker = _spent(character, keyed.find(character.trackers, key), amount)
    told = f"{character.name} uses {amount} of {_standing(tracker)}"
    return Outcome(after, told, _spending(character, tracker, amount))


def regain(character: C, key: int, amount: int = 1) -> Outcome[C]:
    """Give `amount` back to a tracker, up to its maximum."""
    positive("The number regained", amount)
    old = keyed.find(character.trackers, key)
    if old.left == old.maximum:
        raise Refusal(f"{old.name} is full, at {old.count}. Edit it to hold more.")
    tracker = replace(old, left=min(old.maximum, old.left + amount))
    told = f"{character.name} regains {tracker.left - old.left} of {_standing(tracker)}"
    given_back = _spending(character, old, old.left - tracker.left)
    return Outcome(character.with_entry("trackers", tracker), told, given_back)


def use(character: C, name: str, amount: int = 1) -> Outcome[C]:
    """Spend from the tracker called `name`, and tell what is left.

    With no such tracker it is free.
    """
    if (tracker := named(character, name)) is None:
        return Outcome(character, "")
    after, tracker = _spent(character, tracker, amount)
    return Outcome(after, _standing(tracker), _spending(character, tracker, amount))


def afford(character: Character, name: str, amount: int = 1) -> None:
    """Refuse as `use` would, at no cost however many buttons ask."""
    if (tracker := named(character, name)) and tracker.left < amount:
        left = f"only {tracker.left}" if tracker.left else "none"
        raise Refusal(f"{tracker.name}: {left} left.")


def refuse_unknown(character: Character, name: str) -> None:
    """Refuse a name that is not empty and is not one of the character's trackers."""
    if name and named(character, name) is None:
        raise Refusal(f"{character.name} has no tracker called {name}.")


def recompute(character: Character, tracker: Tracker) -> Tracker:
    """Return a tracker with the maximum that its formula gives. What is spent stays spent."""
    if not tracker.formula:
        return tracker
    figure = partial(game_of(character).targets.lasting_figure, character, tracker.level_of)
    most = max(1, formulas.value(tracker.formula, figure))
    return replace(tracker, maximum=most, left=max(0, tracker.left + most - tracker.maximum))


def new_day(character: C) -> C:
    """Fill every daily tracker."""
    if not to_restore(character):
        return character
    full = tuple(replace(t, left=t.maximum) if t.daily else t for t in character.trackers)
    return replace(character, trackers=full)


def daily_uses(character: Character) -> list[Tracker]:
    """Return the daily trackers that are spent singly, unlike rounds of rage."""
    effects = (*character.effects, *character.ended, *character.cast_effects())
    by_the_round = {folded(effect.uses) for effect in effects}
    return [t for t in character.trackers if t.daily and folded(t.name) not in by_the_round]


def to_restore(character: Character) -> list[str]:
    """List what a new day would restore, such as "Rage rounds to 18"."""
    return [
        f"{t.name} to {t.maximum}" for t in character.trackers if t.daily and t.left < t.maximum
    ]


def restored(before: Character, after: Character) -> str:
    """Describe the trackers that have risen overnight, or return ""."""
    was = {tracker.key: tracker.left for tracker in before.trackers}
    risen = [f"{t.name} to {t.left}" for t in after.trackers if t.left > was.get(t.key, t.left)]
    return f"The new day restores {listed(risen)}." if risen else ""


@derived
def _by_name(character: Character) -> dict[str, Tracker]:
    return {folded(tracker.name): tracker for tracker in reversed(character.trackers)}


def _spent(character: C, tracker: Tracker, amount: int) -> tuple[C, Tracker]:
    positive("The number used", amount)
    afford(character, tracker.name, amount)
    tracker = replace(tracker, left=tracker.left - amount)
    return character.with_entry("trackers", tracker), tracker


def _spending(character: Character, tracker: Tracker, amount: int) -> tuple[events.Spent, ...]:
    is_counted = tracker.daily and keyed.get(tuple(daily_uses(character)), tracker.key)
    return (events.Spent("daily use", amount),) if is_counted else ()


def _standing(tracker: Tracker) -> str:
    return f"{tracker.name}: {tracker.count} left."


def _redirected(character: C, old: str, new: str) -> C:
    def follow(user: Any) -> Any:
        return replace(user, uses=new) if folded(getattr(user, "uses", "")) == folded(old) else user

    return character if old == new else rewritten(character, follow)
