"""Three LiMa heroes to start from. They are stand-ins, bought by the rules like any other."""

import json
import pkgutil
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from tableside.core.refusal import Refusal
from tableside.library.pack import Entry, Kind

from . import buying
from .catalogue import CATALOGUE
from .character import Character, Outcome, Stat


class StartingPoint(NamedTuple):
    about: str
    stats: dict[Stat, int]
    takes: list[tuple[Kind, str, int]]
    """Entries of the starter pack, each with its level or quantity."""


@cache
def starts() -> dict[str, StartingPoint]:
    written = json.loads(pkgutil.get_data("tableside.library", "lima-starts.json") or "")
    return {name: StartingPoint(**start) for name, start in written.items()}


def begin_as(
    draft: Character, name: str, fetch: Callable[[Kind, str], tuple[Any, Entry]]
) -> Outcome:
    """Takes back whatever was bought, and buys a starting point in its place."""
    start, hero = starts()[name], buying.start_again(draft)
    purse = hero.sp
    try:
        for stat, score in start.stats.items():
            while hero.stats[stat] < score:
                hero = buying.buy(hero, stat).character
        for kind, called, count in start.takes:
            thing, entry = fetch(kind, called)
            thing = replace(thing, **{"quantity" if kind == "item" else "level": count})
            hero = CATALOGUE.take(hero, thing, entry).character
    except Refusal as refusal:
        raise Refusal(f"{purse} SP will not buy the {name.lower()}. {refusal}") from refusal
    told = f"{hero.name} starts as a {name.lower()} for {purse - hero.sp} SP, with {hero.sp} left."
    return Outcome(hero, told)
