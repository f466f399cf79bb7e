"""Handle items and load, and what they do to speed, armour and weapons."""

from collections.abc import Callable
from dataclasses import replace

from tableside.core import items, keyed, trackers
from tableside.core.character import derived
from tableside.core.explained import Explained, Part
from tableside.core.items import load, pounds
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from . import stats
from .character import Character, Item, Outcome, Skill, Weapon
from .formulas import FORMULAS
from .targets import TARGETS

UNARMED = "Unarmed"
"""The name of a strike with no weapon, which is also its roll's `source`."""


def put_item(character: Character, item: Item) -> Outcome:
    """Add or change an item. The news says which skill a weapon is used with, if that is new."""
    if item.weapon is None:
        return items.put(character, item)
    _refuse_unknown(character, item.weapon)
    weapon, old = _with_awaited_skill(character, item.weapon), keyed.get(character.items, item.key)
    outcome = items.put(character, replace(item, weapon=weapon))
    if (
        old
        and old.weapon
        and (old.weapon.skill, old.weapon.awaits) == (weapon.skill, weapon.awaits)
    ):
        return outcome
    if weapon.awaits:
        return outcome.also(f"It is used with no skill until {weapon.awaits} is learnt.")
    return outcome.also(f"It is used with {skill_name(character, weapon) or 'no skill'}.")


def set_unarmed(character: Character, damage: str, skill: int = 0) -> Outcome:
    """Set the damage of unarmed strikes, and the key of their skill."""
    awaits = "" if skill else character.unarmed.awaits
    fists = replace(character.unarmed, damage=damage, critical=None, skill=skill, awaits=awaits)
    _refuse_unknown(character, fists)
    told = f"{character.name} strikes unarmed for {fists.damage}."
    return Outcome(replace(character, unarmed=fists), told)


def skill_name(character: Character, weapon: Weapon) -> str:
    """Return the name of a weapon's skill, learnt or not, or "" if it names none."""
    skill = keyed.get(character.skills, weapon.skill)
    return skill.name if skill else weapon.awaits


def in_hands_of(character: Character, item: Item, skill: str = "") -> Item:
    """Return an item from elsewhere. A weapon takes the skill of that name, now or once learnt."""
    if item.weapon is None:
        return item
    weapon = replace(item.weapon, skill=0, awaits=skill or item.weapon.awaits)
    return replace(item, weapon=_with_awaited_skill(character, weapon))


def assign_awaited_skills(character: Character) -> Outcome:
    """Give a skill that was just learnt or renamed to the weapons that await it."""
    after, names = _change_weapons(character, lambda w: _with_awaited_skill(character, w))
    return Outcome(after, f"It is now used with {names}." if names else "")


def unassign_skill(character: Character, skill: Skill) -> Character:
    """Return this character with the weapons that use a skill awaiting it again."""

    def without_it(weapon: Weapon) -> Weapon:
        return replace(weapon, skill=0, awaits=skill.name) if weapon.skill == skill.key else weapon

    return _change_weapons(character, without_it)[0]


def stow_or_carry(character: Character, key: int) -> Outcome:
    """Stow an item that is carried, or carry one that is stowed."""
    return items.stow_or_carry(character, key)


def is_encumbered(character: Character) -> bool:
    """Tell whether a character's load is more than they can carry."""
    return load(character) > stats.number(character, "CARRY").value


def under_load(character: Character, key: str) -> Explained:
    """Return a derived number as it is in play, with the load counted."""
    free = stats.number(character, key)
    if key not in ("SPD", "RUN", "DODGE") or not is_encumbered(character):
        return free
    if key == "SPD":
        working = f"{free.working}, halved while encumbered"
        return free._replace(value=free.value // 2, working=working)
    lost = "running" if key == "RUN" else "bonus to dodge"
    return free._replace(value=min(0, free.value), working=f"No {lost} while encumbered")


def movement(character: Character, key: str) -> Explained:
    """Return SPD or RUN in feet, with the load counted."""
    return under_load(character, key)


@derived
def armour(character: Character) -> Explained:
    """Add up the armour that is worn. Spares of one piece count once."""
    pieces = [
        Part(item.name, item.armour)
        if item.in_force
        else Part(item.name, item.armour, "not counted: not worn", counted=False)
        for item in character.items
        if item.armour
    ]
    return TARGETS.number(character, "armour", pieces, floor=0)


def is_too_heavy(character: Character, item: Item) -> bool:
    """Tell whether an item is a weapon that is too heavy for this character to use."""
    return bool(item.weapon) and item.weight > stats.number(character, "MAX_WEAPON").value


def wield(character: Character, key: int) -> Weapon:
    """Return the weapon of the item with this key, or refuse if it cannot be used now."""
    item = keyed.find(character.items, key)
    if item.weapon is None:
        raise Refusal(f"{item.name} is not a weapon.")
    if item.carried and item.quantity and not item.worn:
        raise Refusal(f"{item.name} is not wielded. Take it up under Gear.")
    if not item.in_force:
        raise Refusal(f"{item.name} is stowed." if item.quantity else f"No {item.name} is left.")
    if is_too_heavy(character, item):
        limit = stats.number(character, "MAX_WEAPON").value
        raise Refusal(f"{item.name} weighs {pounds(item.weight)}; the most usable is {limit} lb.")
    return item.weapon


def damage_number(weapon: Weapon) -> str:
    """Return the key of the derived number that a weapon adds to its damage."""
    return "NDAM_R" if weapon.shoots else "NDAM_M"


def damage_bonus(character: Character, weapon: Weapon) -> Part:
    """Return what a stat adds to a weapon's damage, up to what a bow is built for."""
    key = damage_number(weapon)
    label, bonus = FORMULAS[key].name, stats.number(character, key).value
    if weapon.shoots and weapon.built_for is not None and weapon.built_for < bonus:
        return Part(label, weapon.built_for, f"+{bonus}, but built for +{weapon.built_for}")
    return Part(label, bonus)


def _with_awaited_skill(character: Character, weapon: Weapon) -> Weapon:
    skill = keyed.named(character.skills, weapon.awaits) if weapon.awaits else None
    return replace(weapon, skill=skill.key, awaits="") if skill else weapon


def _change_weapons(
    character: Character, change: Callable[[Weapon], Weapon]
) -> tuple[Character, str]:
    """Apply `change` to every weapon, fists included, and list those that it changed."""
    names = []
    for item in character.items:
        if item.weapon and (weapon := change(item.weapon)) != item.weapon:
            character = character.with_entry("items", replace(item, weapon=weapon))
            names.append(item.name)
    if (fists := change(character.unarmed)) != character.unarmed:
        character = replace(character, unarmed=fists)
        names.append("unarmed strikes")
    return character, listed(names) if names else ""


def _refuse_unknown(character: Character, weapon: Weapon) -> None:
    if weapon.skill:
        keyed.find(character.skills, weapon.skill)
    trackers.refuse_unknown(character, weapon.uses)
