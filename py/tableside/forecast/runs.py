"""Plays a fight many times, in steps short enough for a screen to answer taps between them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from tableside.core.character import Character, derived
from tableside.core.game import game_of
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.reserves import Reserves
from tableside.table import costs
from tableside.table.numbered_names import unnumbered

from . import pairings
from .figures import BARS, Forecast, Risk
from .one_fight import Body, Fight
from .pairings import Kind

MOST_FIGHTS = 1_000_000
_MOST_KINDS = 120
_HELPERS = ("ally", "companion")


@derived
def likeness(character: Character) -> Character:
    """A character without what no forecast turns on.

    A condition that acts is switched off, so that the verdict names it as left out.
    """
    effects = tuple(
        effect.rewound()
        if effect.acts
        else replace(effect, left=min(1, effect.left), began_on="", due=False)
        for effect in character.effects
    )
    idle = character.in_round(0)
    return replace(
        idle, id="", name="-", last_roll=None, open_save=None, version=0, effects=effects
    )


class Kinds:
    """Those whose pairings are known. Runs that share one need not work them out again."""

    def __init__(self) -> None:
        self._known: list[tuple[Character, Kind]] = []

    def of(self, character: Character) -> Kind:
        like = replace(likeness(character), damage=0)
        kind = next((kind for other, kind in self._known if other == like), None)
        if kind is None:
            if len(self._known) >= _MOST_KINDS:  # they know each other, so all go together
                self._known.clear()
            self._known.append((like, kind := Kind(character)))
        return kind


class _Tally:
    def __init__(self, heroes: list[tuple[Character, Body, Reserves]], seed: str) -> None:
        self.heroes, self.random = heroes, Random(seed).random
        self.fights = self.wins = self.losses = self.falls = self.rounds = 0
        self.hp, self.spread = 0.0, [0] * BARS
        self.fell, self.died = [0] * len(heroes), [0] * len(heroes)
        self.casters: dict[str, list[tuple[Body, Reserves]]] = {}
        for hero, body, had in heroes:
            if had.most_magic:
                self.casters.setdefault(game_of(hero).magic, []).append((body, had))
        self.magic = dict.fromkeys(self.casters, 0.0)

    def count(self, fight: Fight) -> None:
        self.fights += 1
        self.wins += fight.is_won
        self.losses += not fight.ours.standing
        self.rounds += fight.round
        anyone = False
        for index, (_, body, _) in enumerate(self.heroes):
            if body.fell:
                anyone = True
                self.fell[index] += 1
                self.died[index] += body.dead
        self.falls += anyone
        used = costs.share(
            [(had.hp, body.hp, had.most_hp) for _, body, had in self.heroes]
        ).fraction
        self.hp += used
        self.spread[min(BARS - 1, int(used * BARS))] += 1
        for name, casters in self.casters.items():
            pools = [(had.magic, had.magic - body.magic, had.most_magic) for body, had in casters]
            self.magic[name] += costs.share(pools).fraction

    def seen(self, unplayed: dict[str, tuple[str, ...]]) -> Forecast:
        count = self.fights
        risks = zip(self.heroes, self.fell, self.died, strict=True)
        return Forecast(
            fights=count,
            wins=self.wins / count,
            losses=self.losses / count,
            anyone_falls=self.falls / count,
            rounds=self.rounds / count,
            hp_used=self.hp / count,
            magic={name: used / count for name, used in self.magic.items()},
            spread=tuple(fights / count for fights in self.spread),
            risks=tuple(
                Risk(hero.name, fell / count, died / count, had.hp <= 0)
                for (hero, _, had), fell, died in risks
            ),
            unplayed=unplayed,
        )


class Run:
    """Its figures do not depend on where it was paused."""

    def __init__(
        self,
        heroes: Iterable[Character],
        foes: Iterable[Character],
        seed: int = 1,
        *,
        with_luck: bool = True,
        kinds: Kinds | None = None,
    ) -> None:
        self.ours, self.theirs = list(heroes), list(foes)
        if not self.ours:
            raise Refusal("A forecast needs at least one hero.")
        for character in (*self.ours, *self.theirs):
            if not character.finished:
                raise Refusal(f"{character.name} is not finished, and so cannot fight.")
        self.count = 0
        self._kinds = kinds or Kinds()
        self._steps = self._playing(seed, with_luck)
        self._tallies: list[_Tally] = []
        self._unplayed: dict[str, tuple[str, ...]] = {}

    def until(self, count: int) -> Iterator[None]:
        Between(1, MOST_FIGHTS)("The number of fights", count)
        while self.count < count:
            yield next(self._steps)

    def seen(self) -> Forecast:
        plain, *lucky = (tally.seen(self._unplayed) for tally in self._tallies)
        return plain._replace(with_luck=lucky[0] if lucky else None)

    def _playing(self, seed: int, with_luck: bool) -> Iterator[None]:
        bodies: list[Body] = []
        all_help = all(character.role in _HELPERS for character in self.ours)
        for place, character in enumerate([*self.ours, *self.theirs]):
            is_hero = place < len(self.ours) and (all_help or character.role not in _HELPERS)
            bodies.append(self._body(character, place, is_hero))
            yield
        ours, theirs = bodies[: len(self.ours)], bodies[len(self.ours) :]
        for side, other in (ours, theirs), (theirs, ours):
            targets = dict.fromkeys(body.kind for body in other)
            for actor in dict.fromkeys(body.kind for body in side):
                for target in targets:
                    if target not in actor.against:
                        yield from pairings.pair(actor, target)
        pairs = zip(self.ours, ours, strict=True)
        heroes = [(hero, body, costs.reserves(hero)) for hero, body in pairs if body.is_hero]
        is_lucky = with_luck and any(body.kind.fighter.luck.points > 0 for _, body, _ in heroes)
        # Text for a seed, since Random takes −1 for 1.
        self._tallies = [_Tally(heroes, str(seed)) for _ in range(1 + is_lucky)]
        fight = Fight(ours, theirs)
        while True:
            for lucky, tally in enumerate(self._tallies):
                fight.play(tally.random, lucky=bool(lucky))
                tally.count(fight)
            self.count += 1
            yield

    def _body(self, character: Character, place: int, is_hero: bool) -> Body:
        kind, rules = self._kinds.of(character), game_of(character)
        fighter, name = kind.fighter, unnumbered(character.name)
        left_out = [*self._unplayed.get(name, ()), *fighter.unplayed]
        if not (fighter.attacks or fighter.castings):
            left_out.insert(0, "no attack on the sheet")
        if left_out:
            self._unplayed[name] = tuple(dict.fromkeys(left_out))
        hp, maximum = rules.hp(character)
        outset = hp, rules.temporary_hp(character), rules.settle(character).is_dead
        return Body(kind, place, maximum, outset, is_hero)
