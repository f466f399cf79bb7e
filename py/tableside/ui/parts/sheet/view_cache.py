"""Spares a redraw the numbers that a roll, a wound or a new round cannot have changed.

Without it a tap's own work is 14% more. tests/ui/test_wandering.py draws sheets both ways.
"""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import cache, lru_cache, wraps
from operator import attrgetter, is_
from typing import Any, Concatenate, ParamSpec, cast

import htpy as h
from markupsafe import Markup

from tableside.core.character import C, Character, derived
from tableside.table.party import MAX_SEATS

P = ParamSpec("P")


def steadied(character: C, **fixed: Any) -> C:
    """The character with some fields fixed.

    While no other field changes this is one object, and so keeps all that was derived from it.
    """
    kind: type = type(character)
    facts, last = _others(kind, *fixed)(character), _last(character.id, *fixed.items())
    if not (last and type(last[1]) is kind and all(map(is_, facts, last[0]))):
        last[:] = facts, replace(character, **fixed)
    return cast(C, last[1])


def section(view: Callable[Concatenate[C, P], h.Node]) -> Callable[Concatenate[C, P], Markup]:
    """Keeps a view's HTML on the character that it shows."""

    @wraps(view)
    def rendered(character: C, /, *arguments: P.args, **named: P.kwargs) -> Markup:
        return Markup(h.fragment[view(character, *arguments, **named)])

    return derived(rendered)


@cache
def _others(kind: type, *names: str) -> Callable[[Character], tuple[object, ...]]:
    return attrgetter(*(field.name for field in fields(kind) if field.name not in names))


@lru_cache(maxsize=2 * MAX_SEATS)
def _last(id: str, *fixed: tuple[str, object]) -> list[Any]:
    """A place for the facts last seen, and the character made of them."""
    return []
