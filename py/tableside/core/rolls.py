"""What any game does with its last roll, and with a check that is asked for by name."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from . import events, keyed
from .character import C, Character, Outcome
from .modifiers import Stacking
from .refusal import Refusal
from .results import Attempt, Result

A = TypeVar("A", bound=Attempt)
R = TypeVar("R", bound=Result)


def kept(roll: R | None, otherwise: str = "Roll something first.") -> R:
    if roll is None:
        raise Refusal(otherwise)
    return roll


def rolled(character: C, roll: Result, told: str) -> Outcome[C]:
    """Make `roll` this character's last roll."""
    return Outcome(replace(character, last_roll=roll), told, (events.Rolled(roll),))


def amend(character: C, roll: Result, told: str = "") -> Outcome[C]:
    """Put a changed form of the last roll in its place."""
    told = told or f"{character.name}’s {roll.name} is {roll.outcome}."
    amended = events.Amended(roll, was=kept(character.last_roll))
    return Outcome(replace(character, last_roll=roll), told, (amended,))


def set_dc(character: C, dc: int | None) -> Outcome[C]:
    """Gives the last roll the DC that the GM named after it."""
    return amend(character, replace(kept(character.last_roll), dc=dc))


def switch_case(roll: R, case: str, stacking: Stacking) -> tuple[R, str]:
    """Says that a modifier's case holds for a roll, or no longer does, and the words for that."""
    if case not in roll.cases:
        raise Refusal("No modifier on this roll names that case.")
    told = f"It {'no longer counts' if roll.cases[case] else 'counts'} as {case}."
    return roll.with_case_switched(case, stacking), told


def rolled_initiative(character: Character) -> int | None:
    last = character.last_roll
    return last.total if last and last.is_initiative else None


def by_name(
    common: list[A], own: Iterable[tuple[A, str]], others: Iterable[A] = ()
) -> dict[str, A]:
    """All that can be asked for. Each of `own` has a word to tell it from a `common` one."""
    told_apart = [
        attempt.called(f"{attempt.name} ({word})") if keyed.named(common, attempt.name) else attempt
        for attempt, word in own
    ]
    return keyed.by_name([*common, *told_apart, *others])


def asked_for(character: Character, attempts: Mapping[str, A], name: str) -> A:
    if (attempt := keyed.named(attempts.values(), name)) is None:
        raise Refusal(f"{character.name} has no {name}.")
    return attempt


def with_total(outcome: Outcome[C]) -> tuple[Outcome[C], int]:
    return outcome, kept(outcome.character.last_roll).total
