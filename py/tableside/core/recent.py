"""The few rolls before the last, which stay in view."""

from dataclasses import fields, replace
from functools import cache
from typing import Any, Protocol

from ._nested import records, rewritten
from .character import C, Character
from .results import MOST_RECALLED, Recalled, Result
from .words import number


class _Roll(Protocol):
    """What a character keeps in a field named `last_…`: a Result, or something made of them."""

    @property
    def name(self) -> str: ...
    @property
    def total(self) -> int: ...


def remembering(before: Character | None, after: C) -> C:
    """`after`, with any roll that has left it since `before` first among its `earlier_rolls`.

    Apply it as a character is saved. It marks each Result as `noted`. A rule amends a roll with
    `replace`, which keeps the mark, so only a roll without one is new, even on the same dice.
    """
    was, now = _rolls(before) if before else {}, _rolls(after)
    changes: dict[str, Any] = {
        name: rewritten(roll, lambda r: replace(r, noted=True) if isinstance(r, Result) else r)
        for name, roll in now.items()
        if roll is not was.get(name) and not _is_noted(roll)
    }
    gone = [_recalled(roll) for name, roll in was.items() if not _goes_on(roll, now.get(name))]
    if before and gone:
        changes["earlier_rolls"] = (*gone, *before.earlier_rolls)[:MOST_RECALLED]
    return replace(after, **changes) if changes else after


def _rolls(character: Character) -> dict[str, _Roll]:
    kind: type = type(character)
    return {name: roll for name in _places(kind) if (roll := getattr(character, name))}


@cache
def _places(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.name.startswith("last_")]


def _is_noted(roll: _Roll) -> bool:
    return next((record.noted for record in records(roll) if isinstance(record, Result)), False)


def _goes_on(old: _Roll, new: _Roll | None) -> bool:
    """A roll that was saved without a mark can be known only by its name."""
    return new is not None and (_is_noted(new) if _is_noted(old) else new.name == old.name)


def _recalled(roll: _Roll) -> Recalled:
    total = number(roll.total)
    outcome = f"{getattr(roll, 'outcome', total)} ".removeprefix(f"{total} ").strip()
    return Recalled(name=roll.name, total=total, outcome=outcome[:500])
