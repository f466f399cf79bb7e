"""Weigh what one kind can do to another, in the damage that each option is worth."""

from typing import NamedTuple

from tableside.core.fighters import Tactic

from . import options
from .kinds import Condition, Kind
from .options import Option
from .spreads import Work

ROUNDS_THAT_COUNT = 3
"""A condition is worth no more than it saves in so many rounds, since most fights are short."""
_BETTER_THAN_NOTHING = 0.001


class Pairing(NamedTuple):
    """Hold the options that could do any good against one target."""

    aimed: list[Option]
    """Those that reach one, the most damaging first."""
    areas: dict[str, Option]
    free_damage: float
    """What the best option deals, of those that spend no slot, PE or use."""
    tactics: list[tuple[Tactic, Condition]]
    """Those that would raise the damage, and are still to be started."""
    only: Option | None
    """The option to take whatever has happened, if there is no choice to make."""


def pair(actor: Kind, target: Kind) -> Work[Pairing]:
    """Fill in `actor.against[target]`, and return it."""
    known: Pairing | None = actor.against.get(target)
    if known:
        return known
    useful = []
    for option in (yield from options.of(actor, target)):
        option.hindrance = yield from _hindrance(actor, option, target)
        if option.damage > 0 or option.hindrance > 0:
            useful.append(option)
    # Rounding keeps the first of two equals first, whatever order their sums were made in.
    useful.sort(key=lambda option: -round(option.damage, 9))
    areas = {o.key: o for o in useful if o.casting and o.casting.power.aim.reach == "several"}
    aimed = [option for option in useful if option.key not in areas]
    tactics = [
        (tactic, started)
        for tactic, started in (yield from _tactics(actor.family.base, target.family.base))
        if tactic.is_for_one_foe or started.numbers not in actor.under
    ]
    best = aimed[0] if aimed else None
    is_plain = best and not (best.casting or best.prices or actor.family.has_areas or tactics)
    is_only = is_plain and not any(option.hindrance for option in aimed[1:])
    pairing = Pairing(aimed, areas, _free_damage(useful), tactics, best if is_only else None)
    actor.against[target] = pairing
    return pairing


def _free_damage(each: list[Option]) -> float:
    return max((o.damage for o in each if not (o.casting and o.prices)), default=0)


def _tactics(actor: Kind, target: Kind) -> Work[list[tuple[Tactic, Condition]]]:
    """Return the tactics that would raise an actor's damage, each on top of those before it."""
    chosen = []
    for tactic, started in actor.family.tactics:
        without = _free_damage((yield from options.of(actor, target)))
        if _free_damage((yield from options.of(actor.gaining(started), target))) > without + 1e-9:
            chosen.append((tactic, started))
            actor = actor.gaining(started)
    return chosen


def _hindrance(actor: Kind, option: Option, target: Kind) -> Work[float]:
    """Return the damage that an option's condition is expected to keep a target from dealing.

    That is reckoned for the two as they began. A point of an ability counts as one of damage.
    """
    if (started := option.condition) is None:
        has_riders = any(rider.condition for strike in option.strikes for rider in strike.riders)
        return _BETTER_THAN_NOTHING if has_riders else 0
    victim, foe = actor.family.base, target.family.base
    spared = yield from _threat(foe, victim)
    if not started.effect.stops_actions:
        spared = max(0, spared - (yield from _threat(foe.gaining(started), victim)))
    lost = started.loss.mean if started.loss else 0
    return option.lands * (lost + spared * _turns(started, foe))


def _threat(foe: Kind, victim: Kind) -> Work[float]:
    return max((option.damage for option in (yield from options.of(foe, victim))), default=0)


def _turns(started: Condition, bearer: Kind) -> float:
    """Return how many of its bearer's turns a condition is expected to spoil."""
    rounds = min(ROUNDS_THAT_COUNT, started.rounds.mean) if started.rounds else ROUNDS_THAT_COUNT
    if not (started.repeat and started.repeat.cure and started.dc is not None):
        return rounds
    fails = 1 - options.save(bearer, started.repeat.save, started.dc).chance
    return sum(fails**turn for turn in range(1, round(rounds) + 1))
