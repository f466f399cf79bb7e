"""Keep, amend and recall a character's rolls, and find a check that is asked for by name."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from tableside.dice import Roller

from . import due_saves, events, keyed
from .character import C, Character, Outcome, derived
from .modifiers import Stacking
from .refusal import Refusal
from .results import MOST_RECALLED, Attempt, Recalled, Result
from .words import number

LONGEST_BREAK = 8 * 3600
"""In seconds. After a longer one, it is another evening."""
A = TypeVar("A", bound=Attempt)
R = TypeVar("R", bound=Result)


def kept(roll: R | None, otherwise: str = "Roll something first.") -> R:
    """Return `roll`, or if there is none refuse with the words `otherwise`."""
    if roll is None:
        raise Refusal(otherwise)
    return roll


def rolled(character: C, roll: Result, told: str) -> Outcome[C]:
    """Make `roll` this character's last roll."""
    return Outcome(replace(character, last_roll=roll, open_save=None), told, (events.Rolled(roll),))


def amend(character: C, roll: Result, told: str = "", roller: Roller | None = None) -> Outcome[C]:
    """Put a changed form of the last roll in its place. What came of a save follows it.

    `roller` throws the damage of a save that now fails.
    """
    told = told or f"{character.name}’s {roll.name} is {roll.outcome}."
    amended = events.Amended(roll, was=kept(character.last_roll))
    return due_saves.follow_roll(
        Outcome(replace(character, last_roll=roll), told, (amended,)), roller
    )


def set_dc(character: C, dc: int | None, roller: Roller | None = None) -> Outcome[C]:
    """Give the last roll the DC that the GM named after it. `roller` is as for `amend`."""
    return amend(character, replace(kept(character.last_roll), dc=dc), roller=roller)


def switch_case(roll: R, case: str, stacking: Stacking) -> tuple[R, str]:
    """Switch a case on or off for a roll. Return the roll, and a sentence for the log."""
    if case not in roll.cases:
        raise Refusal("No modifier on this roll names that case.")
    told = f"It {'no longer counts' if roll.cases[case] else 'counts'} as {case}."
    return roll.with_case_switched(case, stacking), told


def rolled_initiative(character: Character) -> int | None:
    """Return the total of the last roll if it was for initiative, or else None."""
    last = character.last_roll
    return last.total if last and last.is_initiative else None


def by_name(
    common: list[A], own: Iterable[tuple[A, str]], others: Iterable[A] = ()
) -> dict[str, A]:
    """Index all the checks that can be asked for.

    Each of `own` comes with a word, which is added to its name if a `common` check has that too.
    """
    told_apart = [
        attempt.called(f"{attempt.name} ({word})") if keyed.named(common, attempt.name) else attempt
        for attempt, word in own
    ]
    return keyed.by_name([*common, *told_apart, *others])


def asked_for(character: Character, attempts: Mapping[str, A], name: str) -> A:
    """Return the attempt with this name, or refuse."""
    if (attempt := keyed.named(attempts.values(), name)) is None:
        raise Refusal(f"{character.name} has no {name}.")
    return attempt


def with_total(outcome: Outcome[C]) -> tuple[Outcome[C], int]:
    """Pair an outcome with the total of the roll that it made."""
    return outcome, kept(outcome.character.last_roll).total


def with_earlier_rolls(before: Character, after: C, happened: Iterable[events.Event]) -> C:
    """Return `after` with each roll that has closed since `before` among its earlier ones.

    One step can close several, as when a cast succeeds and its damage is rolled at once.
    """
    last, closed = before.last_roll, []
    for event in happened:
        if isinstance(event, events.Rolled) and last:
            closed.append(last)
        if isinstance(event, events.Rolled | events.Amended):
            last = event.roll
    if last and not after.last_roll:
        closed.append(last)
    if not closed:
        return after
    earlier = (*map(_recalled, reversed(closed)), *before.earlier_rolls)
    return replace(after, earlier_rolls=earlier[:MOST_RECALLED])


def after_break(character: C, seconds: int) -> C:
    """Return a character who has been idle so long. A roll does not outlast its evening."""
    return without_last_roll(character) if seconds > LONGEST_BREAK else character


@derived
def without_last_roll(character: C) -> C:
    """Return this character as an evening's end leaves them, with no roll to spend points on."""
    return replace(character, last_roll=None, open_save=None)


def _recalled(roll: Result) -> Recalled:
    return Recalled(name=roll.name, total=number(roll.total), outcome=roll.judgement)
