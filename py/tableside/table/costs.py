"""Work out what a fight cost its heroes, and the grade that follows from it."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, Self, get_args

from tableside.core import events
from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.core.limits import Between, Checked, Count, Most, OptionalName
from tableside.core.reserves import Reserves
from tableside.core.words import listed, plural

Grade = Literal["minor", "equal", "major"]
GRADES: tuple[Grade, ...] = get_args(Grade)
_EQUAL_FROM, _MAJOR_FROM = 1 / 4, 1 / 2


class Share(NamedTuple):
    """Hold how much was used of a pool."""

    used: int = 0
    of: int = 0

    @property
    def fraction(self) -> float:
        """Return the part that was used, from 0 to 1."""
        return min(1, self.used / self.of) if self.of > 0 else 0


def grade(*shares: float) -> Grade:
    """Grade a fight by the largest of `shares`, each from 0 to 1."""
    largest = max(shares)
    return "minor" if largest < _EQUAL_FROM else "equal" if largest < _MAJOR_FROM else "major"


def share(pools: Iterable[tuple[int, int, int]]) -> Share:
    """Sum what was used of `pools`, each a hero's start, end and maximum, counted down to 0."""
    counted = [(max(0, start - max(0, end)), most) for start, end, most in pools if most > 0]
    return Share(sum(used for used, _ in counted), sum(most for _, most in counted))


@dataclass(frozen=True, kw_only=True)
class Cost(Checked):
    """Sum up a fight's cost. Shares are percentages; magic and points go by each game's word."""

    hp: Annotated[int, Between(0, 100)] = 0
    magic: Annotated[Mapping[str, int], Most(9), Between(0, 100)] = field(default_factory=dict)
    points: Annotated[Mapping[str, int], Most(9)] = field(default_factory=dict)
    unseen: Annotated[tuple[str, ...], Most(9)] = ()
    """The magic of copies, which is spent on another device."""
    items: Annotated[Mapping[str, int], Most(500)] = field(default_factory=dict)
    """The uses of each potion and wand."""

    @property
    def grade(self) -> Grade:
        """Grade the cost by its largest share."""
        return grade(*(percent / 100 for percent in (self.hp, *self.magic.values())))

    @property
    def told(self) -> str:
        """Describe the cost, such as "31% of HP, 10% of PE and 4 SP"."""
        shares = [f"{n}% of {name}" for name, n in {"HP": self.hp, **self.magic}.items()]
        return listed([*shares, *self.counted])

    @property
    def counted(self) -> list[str]:
        """List the points, potions and charges that were spent, such as "4 SP"."""
        points = [f"{n} {name}" for name, n in self.points.items()]
        return [*points, *(f"{plural(n, 'use')} of {name}" for name, n in self.items.items())]


@dataclass(frozen=True, kw_only=True)
class ForecastCost(Checked):
    """Hold what a fight was forecast to cost, as it began."""

    cost: Cost
    rounds: Count
    is_deadly: bool = False

    @property
    def told(self) -> str:
        """Describe the forecast, such as "equal, at about 35% of HP in 4 rounds"."""
        verdict = "deadly" if self.is_deadly else self.cost.grade
        return f"{verdict}, at about {self.cost.told} in {plural(self.rounds, 'round')}"


def reserves(hero: Character) -> Reserves:
    """Return a hero's HP and magic, as they stand and when rested."""
    return game_of(hero).reserves(hero)


@dataclass(frozen=True, kw_only=True)
class Tally(Checked):
    """Hold what one fight has taken from one hero so far, and what they have when rested."""

    most_hp: Count
    most_magic: Count = 0
    most_uses: Count = 0
    magic_name: OptionalName = ""
    points_name: OptionalName = ""
    is_copy: bool = False
    damage: Count = 0
    magic: Count = 0
    points: Count = 0
    items: Annotated[Mapping[str, int], Most(500)] = field(default_factory=dict)
    falls: Count = 0
    deaths: Count = 0
    has_cheated_death: bool = False

    @classmethod
    def of(cls, hero: Character) -> Self:
        """Start a tally for a hero who joins a fight."""
        rested, rules = reserves(hero), game_of(hero)
        return cls(
            most_hp=max(0, rested.most_hp),
            most_magic=max(0, rested.most_magic),
            most_uses=rested.most_uses,
            magic_name=rules.magic,
            points_name=rules.points,
            is_copy=hero.copy is not None,
        )

    def after(self, event: events.Event) -> Self:
        """Add whatever an event costs."""
        match event:
            case events.Damaged(hp):
                return replace(self, damage=_within_limits(self.damage + hp))
            case events.Spent("points", amount):
                return replace(self, points=_within_limits(self.points + amount))
            case events.Spent("item", amount, name):
                return replace(self, items={**self.items, name: self.items.get(name, 0) + amount})
            case events.Spent(what, amount) if what == "magic" or self.most_uses:
                return replace(self, magic=_within_limits(self.magic + amount))
            case events.Fell(is_undone):
                return replace(self, falls=max(0, self.falls + (-1 if is_undone else 1)))
            case events.Died(is_undone):
                return replace(self, deaths=max(0, self.deaths + (-1 if is_undone else 1)))
            case events.CheatedDeath():
                return replace(self, has_cheated_death=True)
        return self

    @property
    def has_magic(self) -> bool:
        """Tell whether the hero has any magic or daily uses to spend."""
        return bool(self.most_magic or self.most_uses)

    @property
    def hp_share(self) -> float:
        """Return the part of their maximum HP that they lost, from 0 to 1."""
        return Share(self.damage, self.most_hp).fraction

    @property
    def magic_share(self) -> float:
        """Return the part of their magic and daily uses that they spent, from 0 to 1."""
        return Share(self.magic, self.most_magic + self.most_uses).fraction


def party_share(tallies: Collection[Tally]) -> float:
    """Return the mean, over the heroes, of the larger of each one's two shares."""
    return _mean([max(tally.hp_share, tally.magic_share) for tally in tallies])


def grade_of(tallies: Collection[Tally]) -> Grade:
    """Grade a fight by the party's share, and no lower than its falls and deaths warrant."""
    fallen = sum(tally.falls > 0 for tally in tallies)
    was_fatal = any(tally.deaths or tally.has_cheated_death for tally in tallies)
    if was_fatal or (fallen and 2 * fallen >= len(tallies)):
        return "major"
    return grade(party_share(tallies), _EQUAL_FROM if fallen else 0)


def cost_of(tallies: Collection[Tally]) -> Cost:
    """Sum up a fight. Each kind of magic is a share of those who have it."""
    magic: dict[str, list[float]] = {}
    points, items = Counter[str](), Counter[str]()
    for tally in tallies:
        points[tally.points_name] += tally.points
        items.update(tally.items)
        if tally.has_magic:
            magic.setdefault(tally.magic_name, []).append(tally.magic_share)
    return Cost(
        hp=_percent(_mean([tally.hp_share for tally in tallies])),
        magic={name: _percent(_mean(shares)) for name, shares in magic.items()},
        points=dict(+points),
        unseen=tuple(sorted({t.magic_name for t in tallies if t.is_copy and t.has_magic})),
        items=dict(items),
    )


def _mean(shares: list[float]) -> float:
    """Round a little, so that a mean of exactly a quarter is not just under one."""
    return round(sum(shares) / len(shares), 9) if shares else 0


def _percent(fraction: float) -> int:
    """Round down, so that the figure has the grade of the fraction."""
    return int(round(100 * fraction, 6))


def _within_limits(total: int) -> int:
    return max(0, min(total, 1_000_000))
