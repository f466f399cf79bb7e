"""What each fighter can do to each foe: exact chances and damage, worked out before any fight."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tableside.core.character import Character
from tableside.core.combat import AttackRoll
from tableside.core.damage import Taking
from tableside.core.fighters import FACES, AttackProfile, Casting, Face, Fighter, Harm, Price
from tableside.core.game import game_of

from . import spreads

_AIMED = Taking()

Faces = tuple[Face, ...]


class DamageSpread(NamedTuple):
    """What a `Spread` comes to for one target."""

    steps: tuple[float, ...]
    taken: tuple[tuple[int, bool], ...]
    """For each outcome, the HP lost and whether regeneration stops."""
    mean: float


class Odds(NamedTuple):
    """One face of an attack's d20 against one target."""

    avoided: float  # 0 or 1, unless the target dodges
    critical: float
    bought: tuple[tuple[int, float, float], ...]
    """For each bonus that luck can buy: its price, and those two chances with it."""


_NO_ROLL = (Odds(0, 0, ()),) * len(FACES)


class AttackChances(NamedTuple):
    """One strike against one target."""

    faces: tuple[Odds, ...]
    price: Price
    hit: DamageSpread
    critical: DamageSpread


class Attack(NamedTuple):
    mean: float
    tries: tuple[AttackChances, ...]
    prices: tuple[Price, ...]
    """It can be made while any of these can be paid. Empty if it is free."""


class Spell(NamedTuple):
    mean: float
    casting: Casting
    full: DamageSpread
    saved: DamageSpread | None = None  # None if a save avoids all of it
    saves: float = 0
    bought: tuple[tuple[int, float], ...] = ()
    """For each bonus that the target's luck can buy: its price, and the chance to save with it."""


class Pairing(NamedTuple):
    aimed: list[Attack | Spell]
    """Those that can hurt, the best first."""
    areas: list[Spell]
    """One for each of the fighter's areas."""


class Kind:
    """All who differ in nothing but name, and so share their pairings."""

    def __init__(self, character: Character) -> None:
        rules = game_of(character)
        self.fighter: Fighter = rules.fighter(character)
        self.armour = rules.armour(character)
        self.against: dict[Kind, Pairing] = {}
        self.areas = [c for c in self.fighter.castings if c.dc is not None]
        cures = [(c, _healing(c.harm)) for c in self.fighter.castings if c.heals]
        self.cures = sorted(cures, key=lambda cure: -cure[0].works * cure[1].mean)
        self._wounds: dict[tuple[Harm, Taking], DamageSpread] = {}
        self._taken: dict[tuple[spreads.Dealt, Taking], tuple[int, bool]] = {}

    def wounds(self, harm: Harm, how: Taking = _AIMED) -> DamageSpread:
        if (known := self._wounds.get((harm, how))) is None:
            spread, seen = spreads.of(harm), self._taken
            for dealt in spread.outcomes:
                if (dealt, how) not in seen:
                    seen[dealt, how] = self.fighter.suffers(dict(dealt), how)
            taken = tuple(seen[dealt, how] for dealt in spread.outcomes)
            known = self._wounds[harm, how] = _summed(spread, taken)
        return known


@lru_cache(maxsize=500)
def _odds(
    faces: Faces, dodge: int | None, lucky: tuple[tuple[int, Faces], ...]
) -> tuple[Odds, ...]:
    """`lucky` has the price of each bonus, and the faces with it."""

    def avoided(face: Face) -> float:
        return 1 if not face.lands else 0 if dodge is None else _answers(face.total - dodge)

    found = []
    for index, face in enumerate(faces):
        bought = ((price, avoided(f[index]), f[index].critical) for price, f in lucky)
        better = tuple(one for one in bought if one[1] < avoided(face))
        found.append(Odds(avoided(face), face.critical, better))
    return tuple(found)


@lru_cache(maxsize=100)
def _answers(needed: int) -> float:
    """The chance that a bare d20 answers an attack of this total."""
    total = max(0, min(needed, 21))
    return sum(AttackRoll(name="", total=total, answer=face).is_answered for face in FACES) / 20


def _summed(spread: spreads.Spread, taken: tuple[tuple[int, bool], ...]) -> DamageSpread:
    mean = sum(chance * hp for chance, (hp, _) in zip(spread.chances, taken, strict=True))
    return DamageSpread(spread.steps, taken, mean)


def _healing(harm: Harm) -> DamageSpread:
    spread = spreads.of(harm)
    return _summed(spread, tuple((dealt[0][1], False) for dealt in spread.outcomes))


def pair(actor: Kind, target: Kind) -> Iterator[None]:
    """Fills in `actor.against[target]`, with a pause after each part of the work."""
    aimed: list[Attack | Spell] = []
    areas = []
    for strikes in actor.fighter.attacks:
        aimed.append(_attack(strikes, actor.fighter, target))
        yield
    for casting in actor.fighter.castings:
        if casting.dc is not None:
            areas.append(_area(casting, casting.dc, target))
        elif not casting.heals:
            wounds = target.wounds(casting.harm)
            aimed.append(Spell(casting.works * wounds.mean, casting, wounds))
        yield
    # Rounding keeps the first of two equals first, whatever order their sums were made in.
    best = sorted((one for one in aimed if one.mean > 0), key=lambda one: -round(one.mean, 9))
    actor.against[target] = Pairing(best, areas)


def _attack(strikes: Sequence[AttackProfile], actor: Fighter, target: Kind) -> Attack:
    each = {strike: _try(strike, actor, target) for strike in dict.fromkeys(strikes)}
    tries = tuple(each[strike] for strike in strikes)
    mean = sum(
        (1 - avoided) * (one.hit.mean + critical * (one.critical.mean - one.hit.mean))
        for one in tries
        for avoided, critical, _ in one.faces
    )
    prices = tuple({strike.price for strike in strikes})
    return Attack(mean / len(FACES), tries, prices if all(prices) else ())


def _try(strike: AttackProfile, actor: Fighter, target: Kind) -> AttackChances:
    if strike.faces:
        bonuses = ((price, n) for price, n in actor.luck.bonuses if price <= actor.luck.points)
        lucky = tuple((price, strike.faces(target.armour, n)) for price, n in bonuses)
        faces = _odds(strike.faces(target.armour, 0), target.fighter.dodge, lucky)
    else:
        faces = _NO_ROLL
    hit = target.wounds(strike.hit)
    critical = strike.critical if any(odds.critical for odds in faces) else None
    return AttackChances(faces, strike.price, hit, target.wounds(critical) if critical else hit)


def _area(casting: Casting, dc: int, target: Kind) -> Spell:
    defender = target.fighter
    full = target.wounds(casting.harm, Taking(area=True))
    is_avoided = casting.negates or defender.evades(casting.save)
    half = None if is_avoided else target.wounds(casting.harm, Taking(halved=True, area=True))
    saves = defender.saves(casting.save, dc, 0)
    bought = tuple((p, defender.saves(casting.save, dc, n)) for p, n in defender.luck.bonuses)
    mean = (1 - saves) * full.mean + saves * (half.mean if half else 0)
    return Spell(casting.works * mean, casting, full, half, saves, bought)
