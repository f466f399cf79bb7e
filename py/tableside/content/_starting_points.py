"""Three LiMa heroes to start from. They are stand-ins, bought by the rules like any other."""

import json
import pkgutil
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from tableside.core.refusal import Refusal
from tableside.lima import buying
from tableside.lima.character import Character, Outcome, Stat

from ._lima import CATALOGUE
from .pack import Entry, Kind


class Start(NamedTuple):
    about: str
    stats: dict[Stat, int]
    takes: list[tuple[Kind, str, int]]
    """Entries of the starter pack, each with its level or quantity."""


@cache
def starts() -> dict[str, Start]:
    written = json.loads(pkgutil.get_data("tableside.content", "lima-starts.json") or "")
    return {name: Start(**start) for name, start in written.items()}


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
