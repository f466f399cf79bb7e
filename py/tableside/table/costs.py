"""Work out what a fight cost its heroes, and the grade that follows from it."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Protocol, Self, get_args

from tableside.core import events
from tableside.core.character import Character
from tableside.core.combat import Reserves
from tableside.core.game import game_of
from tableside.core.limits import Between, Checked, Count, Most, OptionalName, Sentence
from tableside.core.words import listed, plural

Grade = Literal["minor", "equal", "major"]
GRADES: tuple[Grade, ...] = get_args(Grade)
_EQUAL_FROM, _MAJOR_FROM = 1 / 4, 1 / 2


class Toll(Protocol):
    """Give what a fight is graded by, for one hero. A forecast's heroes give it too."""

    @property
    def hp_share(self) -> float: ...
    @property
    def magic_share(self) -> float: ...
    @property
    def falls(self) -> int: ...
    @property
    def deaths(self) -> int: ...
    @property
    def has_cheated_death(self) -> bool: ...


def part_used(used: int, most: int) -> float:
    """Return the part of a pool that was used, from 0 to 1."""
    return min(1, used / most) if most > 0 else 0


def grade(*shares: float) -> Grade:
    """Grade a fight by the largest of `shares`, each from 0 to 1."""
    largest = max(shares)
    return "minor" if largest < _EQUAL_FROM else "equal" if largest < _MAJOR_FROM else "major"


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
        return grade(*(n / 100 for n in (self.hp, *self.magic.values())))

    @property
    def told(self) -> str:
        """Describe the cost, such as "31% of HP, 10% of PE and 4 SP"."""
        magic = [f"{n}% of {name}" for name, n in self.magic.items() if n]
        return listed([f"{self.hp}% of HP", *magic, *self.counted])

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
    grade: Literal["minor", "equal", "major", "no winner"] | None = None
    """None in an earlier format, which graded a forecast by its cost."""
    caveat: Sentence = ""  # what followed the verdict in its first line

    @property
    def told(self) -> str:
        """Describe the forecast, such as "equal, at about 35% of HP in 4 rounds"."""
        verdict = "deadly" if self.is_deadly else self.grade or self.cost.grade
        figures = f"about {self.cost.told} in {plural(self.rounds, 'round')}"
        if verdict == "no winner":
            return f"for no winner{self.caveat}"
        if self.caveat:
            return f"{verdict}{self.caveat}. It expected {figures}"
        return f"{verdict}, at {figures}"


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
        return part_used(self.damage, self.most_hp)

    @property
    def magic_share(self) -> float:
        """Return the part of their magic and daily uses that they spent, from 0 to 1."""
        return part_used(self.magic, self.most_magic + self.most_uses)


def party_share(tallies: Collection[Toll]) -> float:
    """Return the mean, over the heroes, of the larger of each one's two shares."""
    return _mean([max(tally.hp_share, tally.magic_share) for tally in tallies])


def grade_of(tallies: Collection[Toll]) -> Grade:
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
        hp=percent(_mean([tally.hp_share for tally in tallies])),
        magic={name: percent(_mean(shares)) for name, shares in magic.items()},
        points=dict(+points),
        unseen=tuple(sorted({t.magic_name for t in tallies if t.is_copy and t.has_magic})),
        items=dict(items),
    )


def _mean(shares: list[float]) -> float:
    """Round a little, so that a mean of exactly a quarter is not just under one."""
    return round(sum(shares) / len(shares), 9) if shares else 0


def percent(fraction: float) -> int:
    """Round down, so that the figure has the grade of the fraction."""
    return int(round(100 * fraction, 6))


def _within_limits(total: int) -> int:
    return max(0, min(total, 1_000_000))
