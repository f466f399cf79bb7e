"""Keep each state that a combatant can be in, as the table's rules make it.

A `Family` is everyone who starts a fight alike. A `Kind` is one of them under one set of
conditions. Whatever is worked out for a kind serves every later fight.
"""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from tableside.core import conditions, effects
from tableside.core.character import Character, derived
from tableside.core.damage import Taking
from tableside.core.entries import Effect
from tableside.core.fighters import AttackProfile, Casting, Harm, Tactic
from tableside.core.game import game_of

from . import spreads
from .spreads import Work

_MOST_FAMILIES = 120
_MOST_LOST = 20  # from an ability that has no score to run out
_AIMED = Taking()


class Condition:
    """Hold an effect as a fight plays it. Make one with `condition`, so that equals are one."""

    def __init__(self, effect: Effect, dc: int | None, rounds: str) -> None:
        self.effect, self.name, self.repeat = effect, effect.name, effect.repeat_save
        self.dc = self.repeat.dc if self.repeat and self.repeat.dc is not None else dc
        self.loss = (
            spreads.totals(self.repeat.dice, 0) if self.repeat and self.repeat.dice else None
        )
        rounds = rounds or (str(effect.left) if effect.lasts == "rounds" else "")
        self.rounds = spreads.totals(rounds, 1) if rounds else None
        ends_early = effect.ends_on_damage or effect.ends_on_attack or effect.stops_regeneration
        self.needs_watching = ends_early or self.repeat is not None
        self.numbers: Effect | None = None
        """The part of it that changes a sheet's numbers. A fight keeps track of the rest."""
        if effect.modifiers or effect.makes_helpless or effect.stops_regeneration:
            self.numbers = Effect(
                name=effect.name,
                modifiers=effect.modifiers,
                makes_helpless=effect.makes_helpless,
                stops_regeneration=effect.stops_regeneration,
            )


@lru_cache(maxsize=500)
def condition(effect: Effect, dc: int | None = None, rounds: str = "") -> Condition:
    """Return an effect as a condition, with the DC and any length of the power that starts it."""
    return Condition(effect, dc, rounds)


class Wounds(NamedTuple):
    """Hold what some dice come to for one target."""

    steps: tuple[float, ...]
    taken: tuple[tuple[int, bool], ...]
    """For each outcome, the HP lost and whether regeneration stops."""
    mean: float


NO_WOUNDS = Wounds((), ((0, False),), 0)


def can_change(effect: Effect) -> bool:
    """Tell whether an effect that is on may end or act in the fight. Any other stays on."""
    return effect.active and bool(effect.acts or effect.recharges or effect.stops_regeneration)


@derived
def likeness(character: Character) -> Character:
    """Return a character without what no forecast turns on."""
    kept = tuple(
        replace(e, left=e.left if can_change(e) else min(1, e.left), began_on="", due=False)
        for e in character.effects
    )
    idle = character.in_round(0)
    return replace(idle, id="", name="-", last_roll=None, open_save=None, version=0, effects=kept)


class Kind:
    """Hold one character under one set of conditions, and all that is known of them so."""

    def __init__(
        self,
        family: "Family",
        character: Character,
        under: frozenset[Effect],
        lost: Mapping[str, int],
    ) -> None:
        self.family, self.character, self.under, self.lost = family, character, under, lost
        self.rules = game_of(character)
        self.fighter = self.rules.fighter(character)
        self.maximum = self.rules.hp(character)[1]
        self.dies_at, self.regained = self.fighter.dies_at(), self.fighter.regained()
        self.options: dict[Kind, Any] = {}  # which `options.of` fills
        self.against: dict[Kind, Any] = {}  # which `pairings.pair` fills
        self.answers: dict[Hashable, object] = {}  # that the rules have given about them
        self._next: dict[object, Kind] = {}

    @cached_property
    def attacks(self) -> dict[str, tuple[AttackProfile, ...]]:
        """Return their full attacks, by key."""
        return self.fighter.attacks()

    @cached_property
    def castings(self) -> list[Casting]:
        """Return the powers that they can use."""
        return list(self.fighter.castings()) if self.family.has_powers else []

    @cached_property
    def dodge(self) -> int | None:
        """Return the bonus with which they meet an attack, if they have no armour class."""
        return self.fighter.dodge()

    @cached_property
    def _protection(self) -> "_Protection":
        return self.family.protections.setdefault(self.fighter.protection(), _Protection({}, {}))

    def wounds(self, harm: Harm | None, how: Taking = _AIMED) -> Work[Wounds]:
        """Work out what each outcome of some dice costs them."""
        if harm is None:
            return NO_WOUNDS
        by_harm, by_hit = self._protection
        if (known := by_harm.get((harm, how))) is None:
            spread = yield from spreads.of(harm)
            for dealt in spread.outcomes:
                if (dealt, how) not in by_hit:
                    by_hit[dealt, how] = self.fighter.suffers(dict(dealt), how)
                    yield
            taken = tuple(by_hit[dealt, how] for dealt in spread.outcomes)
            known = by_harm[harm, how] = summed(spread, taken)
        return known

    def gaining(self, started: Condition) -> "Kind":
        """Return what they are once a condition starts."""
        if (known := self._next.get(started)) is None:
            known, numbers = self, started.numbers
            if numbers:
                known = self._changed(
                    self.under | {numbers},
                    self.lost,
                    lambda: conditions.inflict(self.character, numbers, None, _no_dice).character,
                )
            self._next[started] = known
        return known

    def losing(self, ended: Condition) -> "Kind":
        """Return what they are once a condition ends."""
        if (known := self._next.get((ended,))) is None:
            known = self.family.base
            for numbers in sorted(self.under - {ended.numbers}, key=lambda effect: effect.name):
                known = known.gaining(condition(numbers))
            for ability, amount in self.lost.items():
                known = known.drained(ability, amount)
            self._next[ended,] = known
        return known

    def drained(self, ability: str, amount: int) -> "Kind":
        """Return what they are after more damage to an ability."""
        if (known := self._next.get((ability, amount))) is None:
            had = self.lost.get(ability, 0)
            now = min(had + amount, self.family.score(ability) or _MOST_LOST)
            known = self._next[ability, amount] = self._changed(
                self.under,
                {**self.lost, ability: now} if now else self.lost,
                lambda: conditions.damage_ability(self.character, ability, now - had).character,
            )
        return known

    @cached_property
    def emptied(self) -> list[str]:
        """Return the abilities of which damage has left nothing."""
        return [name for name, lost in self.lost.items() if lost == self.family.score(name)]

    def _changed(
        self, under: frozenset[Effect], lost: Mapping[str, int], made: Callable[[], Character]
    ) -> "Kind":
        """Return the kind with these conditions and losses, whichever way it was first reached."""
        key, kinds = (under, frozenset(lost.items())), self.family.kinds
        if key not in kinds:
            kinds[key] = Kind(self.family, made(), under, lost)
        return kinds[key]


class _Protection(NamedTuple):
    by_harm: dict[tuple[Harm, Taking], Wounds]
    by_hit: dict[tuple[spreads.Dealt, Taking], tuple[int, bool]]


def summed(spread: spreads.Spread, taken: tuple[tuple[int, bool], ...]) -> Wounds:
    """Join a spread to what each of its outcomes costs."""
    mean = sum(chance * hp for chance, (hp, _) in zip(spread.chances, taken, strict=True))
    return Wounds(spread.steps, taken, mean)


def _no_dice(count: int, sides: int) -> list[int]:
    raise AssertionError("An effect's numbers need no dice.")


class Family:
    """Hold what no condition changes of those who start a fight alike."""

    def __init__(self, character: Character) -> None:
        self.protections: dict[Hashable, _Protection] = {}
        self.has_powers = True
        self.base = Kind(self, character, frozenset(), {})
        self.kinds: dict[Hashable, Kind] = {(frozenset(), frozenset()): self.base}
        fighter = self.base.fighter
        self.initiative, self.luck = fighter.initiative(), fighter.luck()
        self.pools, self.weights = fighter.pools(), fighter.weights()
        self.has_powers = bool(self.base.castings)
        aims = [c.power.aim for c in self.base.castings if c.harm or c.power.aim.side == "foes"]
        self.has_areas = any(aim.reach == "several" for aim in aims)
        self.tactics: list[tuple[Tactic, Condition]] = [
            (tactic, condition(as_given(character, tactic.effect))) for tactic in fighter.tactics()
        ]
        stopper = fighter.regeneration_stopped()
        self.stopper = condition(stopper) if stopper else None
        self.score = lru_cache(fighter.score)


def as_given(user: Character, effect: Effect) -> Effect:
    """Return an effect at the strength that its user gives it."""
    return replace(effect, modifiers=effects.as_given(user, effect), uses="")


class Families:
    """Keep the families that are known. Runs that share these need not work them out again."""

    def __init__(self) -> None:
        self._known: list[tuple[Character, Family]] = []

    def of(self, character: Character) -> Family:
        """Return the family of a character, whatever their wounds and their passing conditions."""
        like = _unhurt(character)
        family = next((family for other, family in self._known if other == like), None)
        if family is None:
            if len(self._known) >= _MOST_FAMILIES:  # they know each other, so all go together
                self._known.clear()
            self._known.append((like, family := Family(like)))
        return family


@derived
def _unhurt(character: Character) -> Character:
    like = likeness(character)
    return replace(like, damage=0, effects=tuple(e for e in like.effects if not can_change(e)))
