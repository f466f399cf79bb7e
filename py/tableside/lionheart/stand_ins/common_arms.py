"""List common weapons and armour. The figures are stand-ins, for a Medium wielder."""

import re
from dataclasses import replace
from decimal import Decimal

from tableside.core.words import folded, signed

from ..facts.possessions import Armour, Item, Weapon
from ..facts.terms import Grip, Reach
from . import weapon_names

_WEAPONS: tuple[tuple[str, str, Reach, Grip, str], ...] = (
    ("Dagger", "1d4/19-20", "melee", "one hand", "1"),
    ("Short sword", "1d6/19-20", "melee", "one hand", "2"),
    ("Rapier", "1d6/18-20", "melee", "one hand", "2"),
    ("Longsword", "1d8/19-20", "melee", "one hand", "4"),
    ("Battleaxe", "1d8/x3", "melee", "one hand", "6"),
    ("Mace", "1d8", "melee", "one hand", "8"),
    ("Quarterstaff", "1d6", "melee", "two hands", "4"),
    ("Spear", "1d8/x3", "melee", "two hands", "6"),
    ("Greatsword", "2d6/19-20", "melee", "two hands", "8"),
    ("Greataxe", "1d12/x3", "melee", "two hands", "12"),
    ("Unarmed strike", "1d3", "melee", "one hand", "0"),
    ("Sling", "1d4", "ranged", "one hand", "0"),
    ("Javelin", "1d6", "ranged", "one hand", "2"),
    ("Shortbow", "1d6/x3", "ranged", "bow", "2"),
    ("Longbow", "1d8/x3", "ranged", "bow", "3"),
)
WEAPONS = {
    name: Item(
        name=name,
        weight=Decimal(lb),
        weapon=Weapon(
            damage=dice,
            reach=reach,
            grip=grip,
            types=weapon_names.types_of(name),
            heft=weapon_names.heft_of(name),
            for_medium=True,
        ),
    )
    for name, dice, reach, grip, lb in _WEAPONS
}
_CROSSBOW = Weapon(reach="ranged", grip="none", types=("piercing",), shoots_once=True)
WEAPONS["Light crossbow"] = Item(
    name="Light crossbow",
    weight=Decimal(4),
    weapon=replace(_CROSSBOW, damage="1d8/19-20", for_medium=True),
)

ARMOUR = {
    name: Item(
        name=name,
        weight=Decimal(lb),
        armour=Armour(
            bonus=bonus,
            most_dex=dex,
            check_penalty=penalty,
            slows=bulk != "light",
            heavy=bulk == "heavy",
        ),
    )
    for name, bonus, dex, penalty, bulk, lb in (
        ("Leather", 2, 6, 0, "light", 15),
        ("Studded leather", 3, 5, 1, "light", 20),
        ("Chain shirt", 4, 4, 2, "light", 25),
        ("Hide", 4, 4, 3, "medium", 25),
        ("Scale mail", 5, 3, 4, "medium", 30),
        ("Chain mail", 6, 2, 5, "medium", 40),
        ("Breastplate", 6, 3, 4, "medium", 30),
        ("Half plate", 8, 0, 7, "heavy", 50),
        ("Full plate", 9, 1, 6, "heavy", 50),
    )
}

SHIELDS = {
    name: Item(
        name=name,
        weight=Decimal(lb),
        armour=Armour(kind="shield", bonus=bonus, check_penalty=penalty),
    )
    for name, bonus, penalty, lb in (
        ("Buckler", 1, 1, 5),
        ("Light shield", 1, 1, 6),
        ("Heavy shield", 2, 2, 15),
    )
}

ALL = WEAPONS | ARMOUR | SHIELDS
_BY_A_WORD = (
    (r"composite|throw|\b(dart|sling|shuriken)", Weapon(reach="ranged")),
    (r"cross ?bow|arbalest", _CROSSBOW),
    (r"(?<!el)bow\b", Weapon(reach="ranged", grip="bow")),
    (r"gun\b|pistol|musket|rifle|\bray\b", Weapon(reach="ranged", grip="none")),
    (r"\bgreat|two.hand|halberd|glaive|falchion|scythe|\bpike", Weapon(grip="two hands")),
)


def guess_item(name: str) -> Item | None:
    """Guess what an item of this name is, as "+1 keen longsword" is a longsword."""
    said = folded(name)
    known = (item for item in ALL.values() if re.search(rf"\b{folded(item.name)}\b", said))
    if (item := max(known, key=lambda item: len(item.name), default=None)) is None:
        guesses = (weapon for words, weapon in _BY_A_WORD if re.search(words, said))
        item = next((Item(name="New", weapon=weapon) for weapon in guesses), None)
    elif item.weapon and "composite" in said:
        item = replace(item, weapon=replace(item.weapon, grip="one hand"))
    return item and replace(enhanced(item, weapon_names.enhancement_of(name)), name="New")


def enhanced(item: Item, by: int) -> Item:
    """Return a weapon or armour with this enhancement, which its name then shows."""
    weapon = item.weapon
    if weapon and item.name in ALL:
        weapon = replace(weapon, sort=item.name)
    return replace(
        item,
        name=f"{item.name} +{by}" if by else item.name,
        weapon=weapon and replace(weapon, enhancement=by),
        armour=item.armour and replace(item.armour, enhancement=by),
    )


def figures(item: Item, dice: str = "") -> str:
    """Return a weapon's or armour's own numbers, with any `dice` in place of the weapon's."""
    if weapon := item.weapon:
        grip = weapon.grip if weapon.grip == "two hands" else ""
        critical = str(weapon.critical or "").removesuffix("/×2")
        return ", ".join(filter(None, [dice or weapon.damage, critical, weapon.extra, grip]))
    if armour := item.armour:
        dex = "" if armour.most_dex is None else f", Dex up to +{armour.most_dex}"
        skills = f", skills {signed(-armour.check_penalty)}" if armour.check_penalty else ""
        slow = ", slow" if armour.slows else ""
        return f"+{armour.bonus + armour.enhancement}{dex}{skills}{slow}"
    return ""
