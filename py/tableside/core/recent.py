"""Keep the few rolls before the last in view."""

from collections.abc import Iterable
from dataclasses import replace

from . import events
from .character import C, Character, derived
from .results import MOST_RECALLED, Recalled, Result
from .words import number

LONGEST_BREAK = 8 * 3600
"""In seconds. After a longer one, it is another evening."""


def with_earlier_rolls(before: Character, after: C, happened: Iterable[events.Event]) -> C:
    """Return `after` with the last roll of `before` among its earlier ones, if that is over."""
    has_rolled = any(isinstance(event, events.Rolled) for event in happened)
    if before.last_roll is None or (after.last_roll and not has_rolled):
        return after
    earlier = (_recalled(before.last_roll), *before.earlier_rolls)
    return replace(after, earlier_rolls=earlier[:MOST_RECALLED])


def after_break(character: C, seconds: int) -> C:
    """Return a character who has been idle so long. A roll does not outlast its evening."""
    return without_last_roll(character) if seconds > LONGEST_BREAK else character


@derived
def without_last_roll(character: C) -> C:
    """Return this character as an evening's end leaves them, with no roll to spend points on."""
    return replace(character, last_roll=None)


def _recalled(roll: Result) -> Recalled:
    return Recalled(name=roll.name, total=number(roll.total), outcome=roll.judgement)
