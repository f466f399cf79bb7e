"""The few rolls before the last, which stay in view."""

from dataclasses import replace

from .character import C, Character, derived
from .results import MOST_RECALLED, Recalled, Result
from .words import number

LONGEST_BREAK = 8 * 3600
"""In seconds. After a longer one, it is another evening."""


def remembering(before: Character | None, after: C) -> C:
    """`after`, with any roll that has left it since `before` first among its `earlier_rolls`.

    Apply it as a character is saved. It marks the last roll as `noted`. A rule amends a roll with
    `replace`, which keeps the mark, so only a roll without one is new, even on the same dice.
    """
    was, now = before and before.last_roll, after.last_roll
    if before and was and not goes_on(was, now):
        earlier = (_recalled(was), *before.earlier_rolls)[:MOST_RECALLED]
        after = replace(after, earlier_rolls=earlier)
    if now and now is not was and not now.noted:
        after = replace(after, last_roll=replace(now, noted=True))
    return after


@derived
def without_last_roll(character: C) -> C:
    """Return this character as an evening's end leaves them, with no roll to spend points on."""
    return replace(character, last_roll=None)


def goes_on(old: Result, new: Result | None) -> bool:
    """Whether `new` is `old`, perhaps amended. One saved without a mark is known by its name."""
    if new is None or type(new) is not type(old):
        return False
    return new.noted if old.noted else new.name == old.name


def _recalled(roll: Result) -> Recalled:
    total = number(roll.total)
    outcome = f"{roll.outcome} ".removeprefix(f"{total} ").strip()
    return Recalled(name=roll.name, total=total, outcome=outcome[:500])
