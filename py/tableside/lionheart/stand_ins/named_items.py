"""Make the item that a name such as "+1 rapier" stands for. The figures are stand-ins."""

import re
from dataclasses import replace
from decimal import Decimal

from tableside.core.modifiers import Modifier

from ..facts.possessions import Item, Weapon
from . import common_arms, weapon_names

_LONGEST_NAME = 80
_WORN = {
    "cloak of resistance": ("saves", "resistance", Decimal(1)),
    "ring of protection": ("armour class", "deflection", Decimal(0)),
}
_OTHER_NAMES = {
    "heavy mace": "Mace",
    "crossbow": "Light crossbow",
    "shield": "Heavy shield",
    "plate": "Full plate",
    "plate mail": "Full plate",
}
_IDLE_WORDS = r"\b(an?|the|masterwork|mwk|mw|suit of|armou?r|steel|wooden|composite)\b"
_NO_WEAPON = r"\b(arrows?|bolts?|bullets?|amulet|ring|cloak|belt|potion|oil|scroll|wand)\b"


def called(name: str) -> Item | None:
    """Return the weapon, armour, cloak or ring with this name, or None if it may be anything.

    "Silver dagger" is a dagger, and "Dagger sheath" is not. With a "+1", a weapon may have other
    words in its name too.
    """
    if not 0 < len(name) <= _LONGEST_NAME:
        return None
    plain, bonus = weapon_names.without_qualities(name), weapon_names.enhancement_of(name)
    for known, (target, kind, weight) in _WORN.items():
        if known in re.sub(r"^(cloak|ring)s\b", r"\1", plain):
            modifier = Modifier(target, bonus or 1, kind)
            return Item(name=name, weight=weight, modifiers=(modifier,))
    item = _common(plain)
    if item is None and bonus and not re.search(_NO_WEAPON, plain):
        item = _enchanted(plain)
    if item is None:
        return None
    item = replace(common_arms.enhanced(item, bonus), name=name)
    if weapon := item.weapon:
        grip = "one hand" if "composite" in plain else weapon.grip
        return replace(item, weapon=weapon_names.as_named(replace(weapon, grip=grip), name))
    return item


def _common(plain: str) -> Item | None:
    """Find a common weapon or armour however it is spaced, as in "long sword" or "chainmail"."""
    sought = re.sub(_IDLE_WORDS, "", plain).replace(" ", "")
    if plain in ("hide", "hides", "leather", "plate", "plates"):  # which are as often just goods
        return None
    names = {name: name for name in common_arms.ALL} | _OTHER_NAMES
    for spelling, name in names.items():
        if spelling.lower().replace(" ", "") in (sought, sought.removesuffix("s")):
            return common_arms.ALL[name]
    return None


def _enchanted(plain: str) -> Item | None:
    """Guess at something with a "+1". A weapon that we have no figures for has no dice."""
    if guess := _common(f"{plain} armour") or common_arms.guess_item(plain):
        is_cloth = guess.armour and re.search(r"\b(boots|gloves|cap|hat|bag)\b", plain)
        return None if is_cloth else guess
    return Item(name="New", weapon=Weapon()) if weapon_names.types_of(plain) else None
