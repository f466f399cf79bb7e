"""Offer three LiMa heroes to start from.

They are stand-ins, bought by the rules like any other.
"""

import json
import pkgutil
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from tableside.core.game import Kind
from tableside.core.refusal import Refusal
from tableside.library import catalogue
from tableside.library.pack import Entry

from . import purchases
from .character import Character, LedgerLine, Outcome, Stat

_Fetch = Callable[[Kind, str], tuple[Any, Entry]]
_CREDIT = 1_000_000


class StartingPoint(NamedTuple):
    """Describe a ready-made hero: their stats, and what they take from the starter pack."""

    about: str
    stats: dict[Stat, int]
    takes: list[tuple[Kind, str, int]]
    """Entries of the starter pack, each with its level or quantity."""


@cache
def starts() -> dict[str, StartingPoint]:
    """Return the starting points by name."""
    written = json.loads(pkgutil.get_data("tableside.library", "lima-starts.json") or "")
    return {name: StartingPoint(**start) for name, start in written.items()}


def begin_as(draft: Character, name: str, fetch: _Fetch) -> Outcome:
    """Take back whatever was bought, and buy a starting point in its place."""
    fresh = purchases.start_again(draft)
    try:
        # On credit, so that a refusal can name the whole price.
        lent = replace(fresh, ledger=(LedgerLine(_CREDIT, "Credit"),))
        hero = _bought(lent, starts()[name], fetch)
    except Refusal as refusal:
        raise Refusal(f"{draft.name} cannot start as a {name.lower()}. {refusal}") from refusal
    if (price := _CREDIT - hero.sp) > fresh.sp:
        raise Refusal(f"{fresh.sp} SP will not buy the {name.lower()}. It needs {price}.")
    hero = replace(hero, ledger=(*fresh.ledger, *hero.ledger[1:]))
    return Outcome(
        hero, f"{hero.name} starts as a {name.lower()} for {price} SP, with {hero.sp} left."
    )


def _bought(hero: Character, start: StartingPoint, fetch: _Fetch) -> Character:
    for stat, score in start.stats.items():
        while hero.stats[stat] < score:
            hero = purchases.buy(hero, stat).character
    for kind, called, count in start.takes:
        thing, entry = fetch(kind, called)
        thing = replace(thing, **{"quantity" if kind == "item" else "level": count})
        hero = catalogue.take(hero, thing, entry).character
    return hero
