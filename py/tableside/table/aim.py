"""Work out whom a power is meant for, and what it can do to each. No dice are thrown here."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from tableside.core.character import Character
from tableside.core.damage import Dealt, Taking
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.powers import Power, PowerRoll
from tableside.core.refusal import why_not
from tableside.core.results import chance_to_meet


def is_friend(user: Character | None, other: Character) -> bool:
    """Tell whether two are on one side. A power with no user, such as a trap, is the enemy's."""
    return (user is None or user.role == "enemy") == (other.role == "enemy")


def heals(power: Power, user: Character | None, target: Character) -> bool:
    """Tell whether a power's dice heal this target. If not, any damage that it has harms them."""
    if power.aim.energy != "none" and (power.damage or power.healing):
        return game_of(target).is_undead(target) == (power.aim.energy == "negative")
    if power.damage and power.healing:
        return is_friend(user, target)
    return bool(power.healing)


def can_be_healed(character: Character) -> bool:
    """Tell whether healing could do them any good. A copy may not know of its wounds."""
    return not character.is_dead and bool(character.damage or character.copy)


def is_dying(character: Character) -> bool:
    """Tell whether stabilising them would do any good."""
    return not why_not(game_of(character).stabilise, character)


def is_immune(target: Character, effect: Effect) -> bool:
    """Tell whether an effect cannot take hold of someone, by their nature or by their game.

    A condition that shows, such as Grappled, holds in any game, even with none of its modifiers.
    """
    rules = game_of(target)
    is_foreign = all(m.target not in rules.targets.by_name for m in effect.modifiers)
    means_nothing = bool(effect.modifiers) and is_foreign and not (effect.acts or effect.is_seen)
    return means_nothing or rules.is_immune(target, effect)


def within_hit_dice(power: Power, targets: Iterable[Character]) -> list[Character]:
    """Return the targets that a power's limit of Hit Dice has room for, the weakest first."""
    if not (left := power.aim.most_hit_dice):
        return list(targets)
    taken = []
    for target in sorted(targets, key=lambda c: game_of(c).hit_dice(c)):
        is_proof = power.effect is not None and is_immune(target, power.effect)
        if not is_proof and (size := game_of(target).hit_dice(target)) <= left:
            taken.append(target)
            left -= size
    return taken


def likely_targets(
    power: Power, user: Character | None, present: Sequence[Character], aimed_at: str = ""
) -> list[Character]:
    """Return those whom a power is most likely meant for. `aimed_at` is the current target's id."""
    if power.aim.reach == "user":
        return [user] if user else []
    is_one = power.aim.reach == "one"
    friends = [c for c in present if is_friend(user, c) and not c.is_dead]
    foes = [c for c in present if not is_friend(user, c) and not game_of(c).is_down(c)]
    hurt = sorted((c for c in friends if heals(power, user, c) and can_be_healed(c)), key=_need)
    if power.aim.side == "foes":
        foes = [c for c in foes if not heals(power, user, c)]
        if is_one:
            foes = [c for c in present if c.id == aimed_at and c is not user] or foes[:1]
        mended = hurt if not is_one and power.aim.energy != "none" else hurt[:1]
        is_for_both = power.healing or not is_one
        return [*within_hit_dice(power, _unaffected(power, foes)), *(mended if is_for_both else [])]
    if power.aim.stabilises and not power.healing:
        dying = sorted(filter(is_dying, friends), key=lambda c: game_of(c).hp(c)[0])
        return dying[:1] if is_one else dying
    if power.is_potion and user and not any(game_of(c).is_down(c) for c in hurt):
        return [user]
    if power.healing and is_one:
        return hurt[:1]
    if power.healing:
        return [*hurt, *(c for c in foes if not heals(power, user, c))]
    if is_one:
        return [c for c in friends if c.id == aimed_at] or ([user] if user else friends[:1])
    return friends


def _need(character: Character) -> tuple[bool, float]:
    """Return a key that puts the dying first, and then those with the least share of HP left."""
    now, most = game_of(character).hp(character)
    return not game_of(character).is_down(character), now / max(1, most)


def _unaffected(power: Power, foes: list[Character]) -> list[Character]:
    """Leave out those who are out of action already, if they would use up a power's Hit Dice."""
    if not power.aim.most_hit_dice:
        return foes
    return [c for c in foes if not game_of(c).why_cannot_act(c)]


def save_of(power: Power, target: Character) -> str:
    """Name the check of a target's own game with which they meet a power."""
    return game_of(target).save_for(power.aim.save)


def defence(power: Power, target: Character) -> int | None:
    """Return the total that a power's attack must meet, or None if the target rolls against it."""
    rules = game_of(target)
    if power.aim.test == "manoeuvre":
        return rules.manoeuvre_defence(target)
    armour = rules.armour_against(target, is_ranged=not power.aim.is_melee)
    return armour and (armour.touch if power.aim.test == "touch" else armour.full)


def is_on_paper(power: Power, target: Character, save: str = "") -> bool:
    """Tell whether only a target's player knows the defence or the save that meets a power."""
    if power.aim.is_attack:
        return target.keeps_on_paper("ac" if power.aim.test == "attack" else power.aim.test)
    return target.keeps_on_paper(save or save_of(power, target))


def chance_to_land(power: Power, target: Character, save: str = "") -> Fraction | None:
    """Return the chance that one attack hits, or that the save fails, if the sheet can tell."""
    aim, rules = power.aim, game_of(target)
    if aim.is_attack:
        total = None if is_on_paper(power, target) else defence(power, target)
        return None if total is None else chance_to_meet(power.bonus, total, decisive=True)
    if not aim.has_save or power.dc is None or rules.is_down(target):
        return Fraction(1)
    if is_on_paper(power, target, save):
        return None
    check = rules.save(target, save or save_of(power, target))
    return 1 - chance_to_meet(check.bonus, power.dc, check.is_decisive)


def damage_to(power: Power, rolled: PowerRoll, *, saved: bool, evades: bool = False) -> list[Dealt]:
    """Return the hit, if any, that a power with no attack roll deals to one whom it harms."""
    amounts, test = rolled.damage or {"other": rolled.healing}, power.aim.test
    is_halved = saved and test != "partial"
    if not any(amounts.values()) or (is_halved and (test == "negates" or evades)):
        return []
    return [(amounts, Taking(halved=is_halved, area=power.aim.reach == "several"))]
