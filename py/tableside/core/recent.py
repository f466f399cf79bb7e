"""The few rolls before the last, which stay in view."""

from dataclasses import fields, replace
from typing import Any

from .character import C, Character
from .results import MOST_RECALLED, Result


def remembering(before: Character | None, after: C) -> C:
    """`after`, with any roll that has left it since `before` first among its `earlier_rolls`.

    Apply it as a character is saved. It marks each roll as `noted`. A rule amends a roll with
    `replace`, which keeps the mark, so only a roll without one is new, even on the same dice.
    """
    was, now = _results(before) if before else {}, _results(after)
    changes: dict[str, Any] = {
        name: replace(roll, noted=True)
        for name, roll in now.items()
        if not roll.noted and roll is not was.get(name)
    }
    gone = [roll.recalled() for name, roll in was.items() if not _goes_on(roll, now.get(name))]
    if before and gone:
        changes["earlier_rolls"] = (*reversed(gone), *before.earlier_rolls)[:MOST_RECALLED]
    return replace(after, **changes) if changes else after


def _goes_on(old: Result, new: Result | None) -> bool:
    """A roll that was saved without a mark can be known only by its name."""
    return new is not None and (new.noted if old.noted else new.name == old.name)


def _results(character: Character) -> dict[str, Result]:
    held = ((field.name, getattr(character, field.name)) for field in fields(character))
    return {name: value for name, value in held if isinstance(value, Result)}
