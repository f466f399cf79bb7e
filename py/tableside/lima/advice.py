"""Find the cheapest way to raise each number that a hero uses, by trying the rules of buying."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, partial
from heapq import heappop, heappush
from typing import NamedTuple

from tableside.core.character import derived

from . import figures, wares
from .character import Character, LedgerLine
from .figures import Figure, value_of
from .wares import Bought, Ware

_CREDIT = 1_000_000
_MOST_TRIES = 150
"""Only a spell far beyond its caster needs more, and that gets no upgrade."""


class Change(NamedTuple):
    """Hold a number that purchases move, as the sheet would show it before and after."""

    figure: Figure
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.figure.name} {self.before} → {self.after}"


@dataclass(frozen=True)
class Upgrade:
    """Hold purchases that raise one number, with whatever they need first. `cost` is in SP."""

    improves: str
    cost: int
    buys: tuple[str, ...]
    figure: Figure = field(repr=False)
    wares: tuple[Ware, ...] = field(repr=False)
    before: Character = field(repr=False)
    after: Character = field(repr=False)
    among: Iterable[Figure] = field(repr=False)
    """All of the hero's figures."""

    @property
    def change(self) -> Change:
        """Return the number that this upgrade raises, before and after."""
        return Change(self.figure, self.figure.shown(self.before), self.figure.shown(self.after))

    @property
    def also(self) -> Iterator[Change]:
        """Yield what else it moves."""
        others = (figure for figure in self.among if figure is not self.figure)
        return changes(others, self.before, Bought(self.after, self.wares))


def upgrades(hero: Character) -> list[Upgrade]:
    """Return the cheapest upgrade of each number that a hero uses, affordable or not."""
    used = (figure for figure in figures.of(hero).values() if figure.group != "lesser")
    return [found for figure in used if (found := cheapest(hero, on_credit(hero), figure))]


@derived
def on_credit(hero: Character) -> Character:
    """Return this hero with SP to spare, so that the rules will price anything."""
    return replace(hero, ledger=(LedgerLine(_CREDIT, "Credit"),), copy=None)


def cheapest(
    hero: Character, start: Character, figure: Figure, avoiding: tuple[Ware, ...] = ()
) -> Upgrade | None:
    """Return the cheapest way to raise a figure. `start` is the hero on credit, with any basket."""
    if (found := _search(start, figure, avoiding)) is None:
        return None
    after, bought = found
    buys, among = tuple(wares.named(after, bought)), figures.of(hero).values()
    return Upgrade(figure.name, start.sp - after.sp, buys, figure, bought, start, after, among)


def ways(
    hero: Character, start: Character, figure: Figure
) -> Iterator[tuple[tuple[Ware, ...], Upgrade]]:
    """Yield each way to raise a figure, the cheapest first, after the wares that it avoids."""
    avoiding: tuple[Ware, ...] = ()
    while upgrade := cheapest(hero, start, figure, avoiding):
        yield avoiding, upgrade
        avoiding += (upgrade.wares[-1],)


def changes(among: Iterable[Figure], before: Character, bought: Bought) -> Iterator[Change]:
    """Yield those figures that purchases have moved."""
    after, may_count = bought.character, cache(partial(wares.may_count, before, bought))
    for figure in among:
        if not any(map(may_count, figure.steps)) or figure.why_stuck(before):
            continue  # which spares working out most of a long sheet
        if value_of(before, figure) != value_of(after, figure):
            yield Change(figure, figure.shown(before), figure.shown(after))


@derived
def _search(start: Character, figure: Figure, avoiding: tuple[Ware, ...]) -> Bought | None:
    """Try sets of purchases in order of price, so that the first to work is the cheapest."""
    if figure.why_stuck(start):
        return None
    now = value_of(start, figure)
    queue: list[tuple[int, int, tuple[Ware, ...], Bought]] = [(0, 0, (), Bought(start))]
    seen: set[tuple[Ware, ...]] = set()
    for _ in range(_MOST_TRIES):
        if not queue:
            break
        tried = heappop(queue)[-1]
        value = value_of(tried.character, figure)
        if value is not None and (now is None or value > now):
            return tried
        for step in figure.next_steps(tried.character):
            if step.ware in avoiding or not (more := wares.take(tried.character, step)):
                continue
            bought = Bought(more.character, tried.wares + more.wares)
            if (contents := tuple(sorted(bought.wares))) not in seen:
                seen.add(contents)
                price = start.sp - bought.character.sp
                heappush(queue, (price, len(contents), contents, bought))
    return None
