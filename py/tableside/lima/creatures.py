"""Set a creature's armour and attacks, as a GM types them."""

from dataclasses import replace

from tableside.core import keyed
from tableside.core.modifiers import Modifier
from tableside.core.words import folded

from . import gear
from .character import Character, Item, Weapon


def own_armour(creature: Character) -> int:
    """Return the armour of all the pieces that a creature wears."""
    return sum(item.armour for item in creature.items if item.in_force)


def with_armour(creature: Character, armour: int) -> Character:
    """Return a creature with so much armour. If that is a change, one piece gives it all."""
    if armour == own_armour(creature):
        return creature
    first, *others = [i for i in creature.items if i.armour and i.in_force] or [Item(name="Armour")]
    for other in others:
        creature = creature.with_entry("items", replace(other, armour=0))
    return gear.put_item(creature, replace(first, armour=armour)).character


def extra_to_strike(item: Item) -> int:
    """Return the bonus that an item gives to its own strikes."""
    return sum(modifier.amount for modifier in item.modifiers if _is_its_aim(item, modifier))


def with_attack(creature: Character, old: Item, name: str, weapon: Weapon, extra: int) -> Character:
    """Return a creature with the attack `old` added or changed.

    `extra` stands in for a skill, which a beast's Intelligence would not allow.
    """
    others = [modifier for modifier in old.modifiers if not _is_its_aim(old, modifier)]
    aim = [Modifier("strikes", extra, only=name)] if extra else []
    item = replace(old, name=name, weapon=weapon, modifiers=(*others, *aim))
    if not old.key:
        keyed.refuse_twin(creature.items, item)
    return gear.put_item(creature, item).character


def _is_its_aim(item: Item, modifier: Modifier) -> bool:
    is_plain = modifier.target == "strikes" and not modifier.case
    return is_plain and folded(modifier.only) == folded(item.name)
