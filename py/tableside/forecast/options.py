"""Work out exactly what each attack and power of one kind would do to another."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from tableside.core import formulas
from tableside.core.combat import AttackRoll
from tableside.core.fighters import FACES, AttackProfile, Casting, Face, Price
from tableside.core.powers import Power, PowerRoll
from tableside.core.results import chance_to_meet
from tableside.table import aim

from . import spreads
from .kinds import NO_WOUNDS, Condition, Kind, Wounds, as_given, condition, summed
from .spreads import Work

SNEAKING = 1 / 2
"""The share of hits that a sneak attack joins, while a friend stands."""
_ANY_DAMAGE = PowerRoll(damage={"other": 1})

T = TypeVar("T")
Faces = tuple[Face, ...]


class Odds(NamedTuple):
    """Hold what one face of an attack's d20 does to one target."""

    avoided: float  # 0 or 1, unless the target dodges
    critical: float
    bought: tuple[tuple[int, float, float], ...]
    """For each bonus that luck can buy: its price, and those two chances with it."""


class Roll(NamedTuple):
    """Hold the odds of each face of a d20, and their sums."""

    faces: tuple[Odds, ...]
    lands: float
    is_critical: float


_NO_ROLL = Roll((Odds(0, 0, ()),) * len(FACES), 1, 0)


class Strike(NamedTuple):
    """Hold one attack roll against one target."""

    faces: tuple[Odds, ...]
    price: Price
    wounds: tuple[Wounds, Wounds]  # of a hit, and of a critical
    sneaking: tuple[Wounds, Wounds] | None
    riders: "tuple[Option, ...]"
    lands: float
    mean: float


class Save(NamedTuple):
    """Hold the chance that a target makes a save."""

    chance: float = 0
    bought: tuple[tuple[int, float], ...] = ()
    """For each bonus that the target's luck can buy: its price, and the chance with it."""
    is_a_dodge: bool = False


_NO_SAVE = Save()


@dataclass(slots=True, eq=False)
class Option:
    """Hold one full attack or one power, as it meets one target."""

    key: str
    damage: float  # that it is expected to deal
    casting: Casting | None = None
    strikes: tuple[Strike, ...] = ()
    save: Save = _NO_SAVE
    failed: Wounds = NO_WOUNDS
    saved: Wounds = NO_WOUNDS
    condition: Condition | None = None
    lands: float = 0  # the chance that the condition starts
    prices: tuple[Price, ...] = ()
    """It can be used while any of these can be paid. Empty if it is free."""
    is_once_enough: bool = False  # it does nothing to one who has its condition already
    hindrance: float = 0
    """What its condition is worth, as damage. `pairings` fills that in."""

    @property
    def stops_regeneration(self) -> bool:
        """Tell whether any outcome stops its target's regeneration."""
        wounds = [self.failed, *(strike.wounds[0] for strike in self.strikes)]
        riders = (rider for strike in self.strikes for rider in strike.riders)
        is_stopped = any(stops for each in wounds for _, stops in each.taken)
        return is_stopped or any(rider.stops_regeneration for rider in riders)


class Cure(NamedTuple):
    """Hold a power that heals one friend."""

    casting: Casting
    healing: Wounds


def is_aimed_at_foes(power: Power) -> bool:
    """Tell whether a power can do anything to a foe."""
    if power.aim.reach == "user":
        return False
    burns = bool(power.healing) and power.aim.energy != "none"
    return bool(power.damage) or burns or gives_foes_its_effect(power)


def gives_foes_its_effect(power: Power) -> bool:
    """Tell whether a power starts an effect on foes that does more than mark them."""
    effect, is_for_foes = power.effect, power.aim.side == "foes" and not power.aim.effect_on_user
    return is_for_foes and effect is not None and bool(effect.modifiers or effect.acts)


def of(actor: Kind, target: Kind) -> Work[list[Option]]:
    """Work out each of an actor's full attacks and powers against a target."""
    known: list[Option] | None = actor.options.get(target)
    if known is not None:
        return known
    found: list[Option] = []
    riders: dict[str, tuple[Option, ...]] = {}
    for casting in actor.castings:
        if option := (yield from _power(actor, casting, target)):
            if weapon := casting.power.weapon:
                riders[weapon] = (*riders.get(weapon, ()), option)
            else:
                found.append(option)
    attacks = []
    for key, profiles in actor.attacks.items():
        strikes = []
        for profile in profiles:
            needed = _armour(target, profile)
            on_hit = riders.get(profile.weapon, ())
            strikes.append((yield from _strike(actor, profile, target, needed, on_hit)))
        prices = tuple(dict.fromkeys(strike.price for strike in strikes))
        damage = sum(strike.mean for strike in strikes)
        attacks.append(
            Option(key, damage, None, tuple(strikes), prices=prices if all(prices) else ())
        )
    yield
    known = actor.options[target] = [*attacks, *found]
    return known


def cures(healer: Kind, patient: Kind) -> Work[list[Cure]]:
    """Work out the powers with which a healer can heal a patient, the best first."""
    found = []
    for casting in healer.castings:
        power = casting.power
        reaches = power.aim.reach != "user" and not power.weapon
        if casting.healing and reaches and aim.heals(power, healer.character, patient.character):
            spread = yield from spreads.of(casting.healing)
            amounts = tuple((sum(n for _, n in dealt), False) for dealt in spread.outcomes)
            found.append(Cure(casting, summed(spread, amounts)))
    return sorted(found, key=lambda cure: -cure.casting.works * cure.healing.mean)


def save(target: Kind, name: str, dc: int) -> Save:
    """Return a target's chances with a save, which may be another game's."""

    def chances() -> Save:
        own = target.rules.save_for(name)
        check = _asked(target, own, lambda: target.rules.save(target.character, own))

        def chance(bought: int) -> float:
            return float(chance_to_meet(check.bonus + bought, dc, check.is_decisive))

        bought = tuple((price, chance(bonus)) for price, bonus in target.family.luck.bonuses)
        return Save(chance(0), bought, target.dodge is not None and own == target.rules.saves[0])

    return _asked(target, (name, dc), chances)


def _asked(kind: Kind, question: Hashable, answer: Callable[[], T]) -> T:
    """Ask the rules a question about a kind only once."""
    if question not in kind.answers:
        kind.answers[question] = answer()
    return cast(T, kind.answers[question])


def _armour(target: Kind, profile: AttackProfile) -> int | None:
    is_ranged = profile.is_ranged
    armour = _asked(
        target,
        is_ranged,
        lambda: target.rules.armour_against(target.character, is_ranged=is_ranged),
    )
    return armour and (armour.touch if profile.is_touch else armour.full)


def _power(actor: Kind, casting: Casting, target: Kind) -> Work[Option | None]:
    power, character = casting.power, target.character
    if not is_aimed_at_foes(power) or not aim.within_hit_dice(power, [character]):
        return None
    has_both = power.damage and power.healing and power.aim.energy == "none"
    if not has_both and aim.heals(power, actor.character, character):
        return None
    option = Option(power.key, 0, casting, prices=(casting.price,) if casting.price else ())
    if power.effect and gives_foes_its_effect(power) and not aim.is_immune(character, power.effect):
        option.condition = _asked(actor, ("starts", power.key), lambda: _started_by(actor, power))
    if casting.rolls:
        question = power.aim.test, power.aim.is_melee
        needed = _asked(target, question, lambda: aim.defence(power, character))
        rays = casting.rolls if power.aim.reach == "one" else casting.rolls[:1]
        ray = yield from _strike(actor, rays[0], target, needed, ())
        option.strikes = (ray,) * len(rays)
        option.damage, option.lands = ray.mean * len(rays), 1 - (1 - ray.lands) ** len(rays)
    else:
        if power.aim.has_save and power.dc is not None:
            option.save = save(target, power.aim.save, power.dc)
        option.failed = yield from _wounds(casting, target, saved=False)
        if saves := option.save.chance:
            option.saved = yield from _wounds(casting, target, saved=True)
        option.damage = saves * option.saved.mean + (1 - saves) * option.failed.mean
        option.lands = 1 - saves
    option.damage, option.lands = option.damage * casting.works, option.lands * casting.works
    if started := option.condition:
        option.is_once_enough = not (option.damage or started.rounds or started.repeat)
    return option


def _started_by(actor: Kind, power: Power) -> Condition | None:
    if power.effect is None:
        return None
    rounds = formulas.filled(power.aim.rounds, lambda word: 1)
    return condition(as_given(actor.character, power.effect), power.dc, rounds)


def _wounds(casting: Casting, target: Kind, *, saved: bool) -> Work[Wounds]:
    power, name = casting.power, casting.power.aim.save
    evades = saved and _asked(
        target,
        ("evades", name),
        lambda: target.rules.evades(target.character, target.rules.save_for(name)),
    )
    for _, how in aim.damage_to(power, _ANY_DAMAGE, saved=saved, evades=evades):
        return (yield from target.wounds(casting.harm, how))
    return NO_WOUNDS


def _strike(
    actor: Kind, profile: AttackProfile, target: Kind, needed: int | None, riders: Sequence[Option]
) -> Work[Strike]:
    roll, luck = _NO_ROLL, actor.family.luck
    if profile.faces:
        bonuses = ((price, n) for price, n in luck.bonuses if price <= luck.points)
        lucky = tuple((price, profile.faces(needed, n)) for price, n in bonuses)
        roll = _roll(profile.faces(needed, 0), target.dodge if needed is None else None, lucky)

    def hit_and_critical(profile: AttackProfile) -> Work[tuple[Wounds, Wounds]]:
        hit = yield from target.wounds(profile.hit)
        if not (roll.is_critical and profile.critical):
            return hit, hit
        return hit, (yield from target.wounds(profile.critical))

    def mean(hit: Wounds, critical: Wounds) -> float:
        return roll.lands * hit.mean + roll.is_critical * (critical.mean - hit.mean)

    wounds, sneaking = (yield from hit_and_critical(profile)), None
    damage = mean(*wounds)
    if profile.sneaking:
        sneaking = yield from hit_and_critical(profile.sneaking)
        damage += SNEAKING * (mean(*sneaking) - damage)
    damage += roll.lands * sum(rider.damage for rider in riders)
    return Strike(roll.faces, profile.price, wounds, sneaking, tuple(riders), roll.lands, damage)


@lru_cache(maxsize=2000)
def _roll(faces: Faces, dodge: int | None, lucky: tuple[tuple[int, Faces], ...]) -> Roll:
    """Return the odds of an attack roll. `lucky` has each bonus's price, and the faces with it."""

    def avoided(face: Face) -> float:
        return 1 if not face.lands else 0 if dodge is None else _answers(face.total - dodge)

    found = []
    for index, face in enumerate(faces):
        chance, better = avoided(face), []
        for price, bought in lucky if chance else ():
            if (then := avoided(bought[index])) < chance:
                better.append((price, then, bought[index].critical))
        found.append(Odds(chance, face.critical, tuple(better)))
    lands = sum([1 - odds.avoided for odds in found]) / len(found)
    is_critical = sum([(1 - odds.avoided) * odds.critical for odds in found]) / len(found)
    return Roll(tuple(found), lands, is_critical)


@lru_cache(maxsize=100)
def _answers(needed: int) -> float:
    """Return the chance that a bare d20 answers an attack of this total."""
    total = max(0, min(needed, 21))
    return sum(AttackRoll(name="", total=total, answer=face).is_answered for face in FACES) / 20
