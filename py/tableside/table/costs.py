"""What a fight cost its heroes, and the grade that follows from it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, get_args

from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.core.limits import Between, Checked, Count, Most
from tableside.core.reserves import Reserves
from tableside.core.words import listed, plural

Grade = Literal["minor", "equal", "major"]
GRADES: tuple[Grade, ...] = get_args(Grade)


class Share(NamedTuple):
    used: int = 0
    of: int = 0

    @property
    def fraction(self) -> float:
        return min(1, self.used / self.of) if self.of > 0 else 0

    @property
    def percent(self) -> int:
        """Rounded down, so that it has the grade of the fraction."""
        return min(100, 100 * self.used // self.of) if self.of > 0 else 0


def grade(*shares: float) -> Grade:
    """The largest share decides. Each is from 0 to 1."""
    largest = max(shares)
    return "minor" if largest < 1 / 4 else "equal" if largest < 1 / 2 else "major"


def share(pools: Iterable[tuple[int, int, int]]) -> Share:
    """Each pool is a hero's start, end and maximum. It is counted down to 0, and no further."""
    counted = [(max(0, start - max(0, end)), most) for start, end, most in pools if most > 0]
    return Share(sum(used for used, _ in counted), sum(most for _, most in counted))


@dataclass(frozen=True, kw_only=True)
class Cost(Checked):
    """Shares are in hundredths. Magic and points are under each game's word for them."""

    hp: Annotated[int, Between(0, 100)] = 0
    magic: Annotated[Mapping[str, int], Most(9), Between(0, 100)] = field(default_factory=dict)
    points: Annotated[Mapping[str, int], Most(9)] = field(default_factory=dict)
    unseen: Annotated[tuple[str, ...], Most(9)] = ()
    """The magic of copies, which is spent on another device."""

    @property
    def grade(self) -> Grade:
        return grade(*(percent / 100 for percent in (self.hp, *self.magic.values())))

    @property
    def told(self) -> str:
        """Such as "31% of HP, 10% of PE and 4 SP"."""
        shares = [f"{n}% of {name}" for name, n in {"HP": self.hp, **self.magic}.items()]
        return listed([*shares, *(f"{n} {name}" for name, n in self.points.items())])


@dataclass(frozen=True, kw_only=True)
class Foreseen(Checked):
    """What a fight was forecast to cost, as it began."""

    cost: Cost
    rounds: Count
    is_deadly: bool = False

    @property
    def told(self) -> str:
        """Such as "equal, at about 35% of HP in 4 rounds"."""
        verdict = "deadly" if self.is_deadly else self.cost.grade
        return f"{verdict}, at about {self.cost.told} in {plural(self.rounds, 'round')}"


def reserves(hero: Character) -> Reserves:
    return game_of(hero).evening().reserves(hero)


def cost(heroes: Iterable[tuple[Reserves, Character]]) -> Cost:
    """Each hero comes after what they started with. PE and slots are not added together."""
    hp, unseen = [], set()
    magic: dict[str, list[tuple[int, int, int]]] = {}
    points: Counter[str] = Counter()
    for start, hero in heroes:
        end, game = reserves(hero), game_of(hero)
        hp.append((start.hp, end.hp, start.most_hp))
        points[game.points] += max(0, start.points - end.points)
        if start.most_magic:
            name = game.evening().magic
            magic.setdefault(name, []).append((start.magic, end.magic, start.most_magic))
            unseen |= {name} if hero.copy else set()
    return Cost(
        hp=share(hp).percent,
        magic={name: share(pools).percent for name, pools in magic.items()},
        points=dict(+points),
        unseen=tuple(sorted(unseen)),
    )
