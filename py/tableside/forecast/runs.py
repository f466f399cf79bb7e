"""Play a fight many times, in steps short enough for a screen to answer taps between them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from random import Random

from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import listed
from tableside.table import costs
from tableside.table.numbered_names import unnumbered

from . import omissions, options, ratings
from .bodies import Body
from .figures import BARS, Forecast, Risk
from .kinds import Families
from .one_fight import Fight
from .spreads import Work

MOST_FIGHTS = 1_000_000
_HELPERS = ("ally", "companion")
_WORTH_A_WORD = 1 / 20  # of the fights

Seat = tuple[Character, Body]


class _Series:
    """Count what comes of fights that are played with luck spent, or with none."""

    def __init__(self, fight: Fight, heroes: list[Seat], seed: int, *, lucky: bool) -> None:
        self.fight, self.lucky = fight, lucky
        self.random = Random(str(seed)).random  # text, since Random takes −1 for 1
        self.names, self.heroes = [c.name for c, _ in heroes], [body for _, body in heroes]
        self.fights = self.wins = self.losses = self.falls = self.rounds = 0
        self.hp, self.spread = 0.0, [0] * BARS
        self.grades, self.emptied = dict.fromkeys(costs.GRADES, 0), Counter[str]()
        self.fell, self.died = [0] * len(heroes), [0] * len(heroes)
        self.casters: dict[str, list[Body]] = {}
        for hero, body in heroes:
            if body.most_magic:
                self.casters.setdefault(game_of(hero).magic, []).append(body)
        self.magic = dict.fromkeys(self.casters, 0.0)

    def play(self) -> Work[None]:
        fight, heroes = self.fight, self.heroes
        yield from fight.play(self.random, lucky=self.lucky)
        is_won, is_lost = fight.is_won, fight.is_lost
        self.fights += 1
        self.wins += is_won
        self.losses += is_lost
        self.rounds += fight.round
        if is_won or is_lost:
            self.grades[costs.grade_of(heroes)] += 1
        used, has_fallen, emptied = 0.0, False, set()
        for index, body in enumerate(heroes):
            used += body.hp_share / len(heroes)
            emptied.update(body.kind.emptied)
            if body.falls:
                has_fallen = True
                self.fell[index] += 1
                self.died[index] += body.deaths
        self.falls += has_fallen
        self.hp += used
        self.spread[min(BARS - 1, int(used * BARS + 1e-9))] += 1
        if emptied:
            self.emptied.update(emptied)
        for name, casters in self.casters.items():
            self.magic[name] += sum([body.magic_share for body in casters]) / len(casters)

    def seen(self) -> Forecast:
        count = self.fights
        risks = zip(self.names, self.heroes, self.fell, self.died, strict=True)
        emptied = [name for name, times in self.emptied.items() if times >= count * _WORTH_A_WORD]
        return Forecast(
            fights=count,
            wins=self.wins / count,
            losses=self.losses / count,
            anyone_falls=self.falls / count,
            rounds=self.rounds / count,
            hp_used=self.hp / count,
            magic={name: used / count for name, used in self.magic.items()},
            spread=tuple(fights / count for fights in self.spread),
            grades={grade: fights / count for grade, fights in self.grades.items()},
            risks=tuple(
                Risk(name, fell / count, died / count, body.outset[0] <= 0)
                for name, body, fell, died in risks
            ),
            unplayed={},
            threats=tuple(f"falling at {name} 0" for name in sorted(emptied)),
        )


class Run:
    """Play one fight as many times as is asked. Its figures do not depend on where it paused."""

    def __init__(
        self,
        heroes: Iterable[Character],
        foes: Iterable[Character],
        seed: int = 1,
        *,
        families: Families | None = None,
    ) -> None:
        ours, theirs = list(heroes), list(foes)
        if not ours:
            raise Refusal("A forecast needs at least one hero.")
        for character in (*ours, *theirs):
            if not character.finished:
                raise Refusal(f"{character.name} is not finished, and so cannot fight.")
        self._all_help = all(character.role in _HELPERS for character in ours)
        self.on_paper = tuple(c.name for c in (*ours, *theirs) if not c.has_figures)
        self.ours = [character for character in ours if character.has_figures]
        self.theirs = [character for character in theirs if character.has_figures]
        if not any(map(self._is_hero, self.ours)) or (theirs and not self.theirs):
            who = listed(self.on_paper)
            raise Refusal(f"No forecast: the AC and attack of {who} are on paper.")
        self._seed, self._families = seed, families or Families()
        self._series: list[_Series] = []
        self._work: Iterator[None] | None = None
        self._unplayed: dict[str, tuple[str, ...]] = {}
        self._threats: tuple[str, ...] = ()
        self._unkillable: tuple[str, ...] = ()
        self._unarmed: tuple[str, ...] = ()
        self._without_saves: tuple[str, ...] = ()
        self._rated: costs.Grade | None = None

    def played(self, *, with_luck: bool = False) -> int:
        """Count the fights so far: those with no luck spent, or those played both ways."""
        return min((series.fights for series in self._asked(with_luck)), default=0)

    def until(self, count: int, *, with_luck: bool = False) -> Iterator[None]:
        """Play up to `count` fights, and `with_luck` as many again in which heroes spend points."""
        Between(1, MOST_FIGHTS)("The number of fights", count)
        while self.played(with_luck=with_luck) < count:
            # The fight in progress is kept, since whoever asked for it may never come back.
            if self._work is None:
                behind = min(self._asked(with_luck), key=attrgetter("fights"), default=None)
                self._work = behind.play() if behind else self._prepare()
            work = self._work
            for _ in work:
                yield
            if self._work is work:
                self._work = None
            yield

    def seen(self, *, with_luck: bool = False) -> Forecast:
        """Return the figures so far."""
        plain, *lucky = (
            (seen := series.seen())._replace(
                unplayed=self._unplayed,
                threats=(*self._threats, *seen.threats),
                on_paper=self.on_paper,
                unkillable=self._unkillable,
                unarmed=self._unarmed,
                without_saves=self._without_saves,
                rated=self._rated,
            )
            for series in self._asked(with_luck)
        )
        return plain._replace(with_luck=lucky[0] if lucky else None)

    def _asked(self, with_luck: bool) -> list[_Series]:
        return self._series if with_luck else self._series[:1]

    def _is_hero(self, character: Character) -> bool:
        return self._all_help or character.role not in _HELPERS

    def _prepare(self) -> Work[None]:
        seats: list[Seat] = []
        for place, character in enumerate([*self.ours, *self.theirs]):
            is_hero = place < len(self.ours) and self._is_hero(character)
            seats.append((character, Body(character, self._families.of(character), place, is_hero)))
            yield
        ours, theirs = seats[: len(self.ours)], seats[len(self.ours) :]
        heroes = [seat for seat in ours if seat[1].is_hero]
        alive = [seat for seat in theirs if not seat[1].is_dead]
        yield from self._name_omissions(ours, alive, are_foes=False)
        yield from self._name_omissions(alive, ours, are_foes=True)
        yield from self._find_the_unkillable(ours, alive)
        unarmed = (hero.name for hero, body in heroes if omissions.is_unarmed(body.family))
        self._unarmed = tuple(dict.fromkeys(unarmed))
        foes = [*dict.fromkeys(body.family for _, body in alive)]
        self._without_saves = tuple(
            c.name for c, b in ours if omissions.lacks_saves(b.family, foes)
        )
        levels = [body.kind.fighter.level() for _, body in heroes]
        printed = [body.kind.fighter.rating() for _, body in alive if body.hp > 0]
        self._rated = ratings.grade(levels, [*filter(None, printed)])
        fight = Fight([body for _, body in ours], [body for _, body in theirs])
        ways = [False, True] if any(body.family.luck.points > 0 for _, body in heroes) else [False]
        self._series = [_Series(fight, heroes, self._seed, lucky=lucky) for lucky in ways]

    def _name_omissions(
        self, side: Sequence[Seat], others: Sequence[Seat], *, are_foes: bool
    ) -> Work[None]:
        against = [*dict.fromkeys(body.family for _, body in others)]
        able = ((c, b) for c, b in side if b.hp > 0 or b.kind.regained or not are_foes)
        for name, family in dict.fromkeys((unnumbered(c.name), b.family) for c, b in able):
            if each := omissions.of(family, against):
                named = [*self._unplayed.get(name, ()), *(left.name for left in each)]
                self._unplayed[name] = tuple(dict.fromkeys(named))
            if are_foes:
                threats = [left.name for left in each if left.is_a_threat]
                # A toad may have no attack, but with a CR of 1 or more, something was not read.
                is_rated = (family.base.fighter.rating() or 0) >= 1
                if is_rated and not threats and omissions.is_unarmed(family):
                    threats = [f"any attack by {name}"]
                self._threats = tuple(dict.fromkeys([*self._threats, *threats]))
            yield

    def _find_the_unkillable(self, ours: Sequence[Seat], theirs: Sequence[Seat]) -> Work[None]:
        for foe, body in theirs:
            if body.family.stopper:
                each = []
                for hero in (hero for _, hero in ours if not hero.is_dead):
                    each += yield from options.of(hero.family.base, body.family.base)
                if not any(option.stops_regeneration for option in each):
                    body.cannot_be_killed = True
                    self._unkillable = (*dict.fromkeys([*self._unkillable, unnumbered(foe.name)]),)
