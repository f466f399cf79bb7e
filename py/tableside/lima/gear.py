"""Items, load, and what they do to speed, armour and weapons."""

from dataclasses import replace

from tableside.core import items, keyed, trackers
from tableside.core.character import derived
from tableside.core.explained import Explained, Part
from tableside.core.items import load, pounds
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from . import stats, suggesting
from .character import Character, Item, Outcome, Skill, Weapon, WeaponKind
from .formulas import FORMULAS
from .targets import TARGETS

UNARMED = "Unarmed"
"""The name of a strike with no weapon, which is also its roll's `source`."""


def put_item(character: Character, item: Item) -> Outcome:
    if item.weapon:
        _refuse_unknown(character, item.weapon)
    return items.put(character, item)


def set_unarmed(character: Character, damage: str, skill: int = 0) -> Outcome:
    fists = replace(character.unarmed, damage=damage, critical=None, skill=skill)
    _refuse_unknown(character, fists)
    told = f"{character.name} strikes unarmed for {fists.damage}."
    return Outcome(replace(character, unarmed=fists), told)


def suggested_skill(character: Character, name: str, kind: WeaponKind) -> Skill | None:
    """The skill that a weapon of this name and kind most likely uses."""
    return suggesting.skill_for(character, name, kind)


def in_hands_of(character: Character, item: Item, skill: str = "") -> Item:
    """A weapon from elsewhere, used with the skill of that name, or else the likeliest."""
    if (weapon := item.weapon) is None:
        return item
    own = keyed.named(character.skills, skill) or suggested_skill(character, item.name, weapon.kind)
    return replace(item, weapon=replace(weapon, skill=own.key if own else 0))


def take_up(character: Character, skill: Skill) -> Outcome:
    """Gives a newly learnt skill to the weapons, fists included, that suggest it and have none."""

    def wants(name: str, weapon: Weapon) -> bool:
        return not weapon.skill and suggested_skill(character, name, weapon.kind) == skill

    armed, names = character, []
    for item in character.items:
        if item.weapon and wants(item.name, item.weapon):
            armed = armed.with_entry("items", in_hands_of(character, item, skill.name))
            names.append(item.name)
    if wants(UNARMED, character.unarmed):
        armed = replace(armed, unarmed=replace(armed.unarmed, skill=skill.key))
        names.append("unarmed strikes")
    return Outcome(armed, f"It is now used with {listed(names)}." if names else "")


def stow_or_carry(character: Character, key: int) -> Outcome:
    return items.stow_or_carry(character, key)


def is_encumbered(character: Character) -> bool:
    return load(character) > stats.number(character, "CARRY").value


def under_load(character: Character, key: str) -> Explained:
    """A derived number as it is in play, with the load counted."""
    free = stats.number(character, key)
    if key not in ("SPD", "RUN", "DODGE") or not is_encumbered(character):
        return free
    if key == "SPD":
        working = f"{free.working}, halved while encumbered"
        return free._replace(value=free.value // 2, working=working)
    lost = "running" if key == "RUN" else "bonus to dodge"
    return free._replace(value=min(0, free.value), working=f"No {lost} while encumbered")


def movement(character: Character, key: str) -> Explained:
    """SPD or RUN in feet, with the load counted."""
    return under_load(character, key)


@derived
def armour(character: Character) -> Explained:
    """Carried pieces add up. Spares of one piece count once."""
    pieces = [
        Part(item.name, item.armour)
        if item.in_force
        else Part(item.name, item.armour, "not counted: not carried", counted=False)
        for item in character.items
        if item.armour
    ]
    return TARGETS.number(character, "armour", pieces, floor=0)


def is_too_heavy(character: Character, item: Item) -> bool:
    return bool(item.weapon) and item.weight > stats.number(character, "MAX_WEAPON").value


def wield(character: Character, key: int) -> Weapon:
    item = keyed.find(character.items, key)
    if item.weapon is None:
        raise Refusal(f"{item.name} is not a weapon.")
    if not item.in_force:
        raise Refusal(f"{item.name} is stowed." if item.quantity else f"No {item.name} is left.")
    if is_too_heavy(character, item):
        limit = stats.number(character, "MAX_WEAPON").value
        raise Refusal(f"{item.name} weighs {pounds(item.weight)}; the most usable is {limit} lb.")
    return item.weapon


def damage_bonus(character: Character, weapon: Weapon) -> Part:
    key = "NDAM_R" if weapon.shoots else "NDAM_M"
    label, bonus = FORMULAS[key].name, stats.number(character, key).value
    if weapon.shoots and weapon.built_for is not None and weapon.built_for < bonus:
        return Part(label, weapon.built_for, f"+{bonus}, but built for +{weapon.built_for}")
    return Part(label, bonus)


def _refuse_unknown(character: Character, weapon: Weapon) -> None:
    if weapon.skill:
        keyed.find(character.skills, weapon.skill)
    trackers.refuse_unknown(character, weapon.uses)
