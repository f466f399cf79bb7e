"""Spare a redraw the numbers that a roll, a wound or a new round cannot have changed.

Without it a tap's own work is 14% more. tests/ui/test_random_taps.py draws sheets both ways.
"""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import cache, lru_cache, partial, wraps
from operator import attrgetter, is_
from typing import Any, Concatenate, NoReturn, ParamSpec, cast

import htpy as h
from markupsafe import Markup

from tableside.core.character import C, Character, derived
from tableside.table.party import MAX_SEATS

P = ParamSpec("P")


class HiddenFieldError(RuntimeError):
    """Report that a view has read a field which it was cached without."""


def reusable(character: C, hide: tuple[str, ...] = (), **fixed: Any) -> C:
    """Return a copy for views, which is the same object for as long as the fields it shows are.

    All that was derived from it, HTML included, so lasts from tap to tap. Reading a field named in
    `hide` raises `HiddenFieldError`. A field in `fixed` reads as the value given.
    """
    kind: type = type(character)
    facts = _other_fields(kind, *hide, *fixed)(character)
    last = _last_copy(kind, character.id, hide, *fixed.items())
    if not (last and all(map(is_, facts, last[0]))):
        copy = replace(character, **fixed)
        if hide:
            object.__setattr__(copy, "__class__", _class_hiding(kind, hide))
        last[:] = facts, copy
    return cast(C, last[1])


def section(view: Callable[Concatenate[C, P], h.Node]) -> Callable[Concatenate[C, P], Markup]:
    """Keep a view's HTML on the character that it shows."""

    @wraps(view)
    def rendered(character: C, /, *arguments: P.args, **named: P.kwargs) -> Markup:
        return Markup(h.fragment[view(character, *arguments, **named)])

    return derived(rendered)


@cache
def _class_hiding(kind: type, names: tuple[str, ...]) -> type:
    """Return a subclass on which reading any of these fields raises."""
    return type(kind.__name__, (kind,), {name: property(partial(_fail, name)) for name in names})


def _fail(name: str, character: Character) -> NoReturn:
    raise HiddenFieldError(
        f"A cached view read `{name}`, and would not be redrawn when that changes. "
        "Hand it the whole character, or stop hiding that field."
    )


@cache
def _other_fields(kind: type, *names: str) -> Callable[[Character], tuple[object, ...]]:
    """Return a function that reads every field but those named."""
    return attrgetter(*(field.name for field in fields(kind) if field.name not in names))


@lru_cache(maxsize=3 * MAX_SEATS)
def _last_copy(kind: type, id: str, *how: object) -> list[Any]:
    """Return the place for the facts last seen, and the copy made of them."""
    return []
