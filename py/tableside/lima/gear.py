"""Items, load, and what they do to speed, armour and weapons."""

from dataclasses import replace
from decimal import Decimal

from tableside.core import keyed
from tableside.core.character import derived
from tableside.core.explained import Explained, Part, total
from tableside.core.refusal import Refusal

from . import stats
from .character import Character, Item, Outcome, Weapon


def pounds(weight: Decimal) -> str:
    return f"{weight.normalize():f} lb"


def put_item(character: Character, item: Item) -> Outcome:
    verb = "changes" if item.key else "gains"
    return _with_items(character, keyed.put(character.items, item), f"{verb} {item.name}")


def remove_item(character: Character, key: int) -> Outcome:
    item = keyed.find(character.items, key)
    return _with_items(character, keyed.without(character.items, key), f"parts with {item.name}")


def stow_or_carry(character: Character, key: int) -> Outcome:
    item = keyed.find(character.items, key)
    items = keyed.put(character.items, replace(item, carried=not item.carried))
    return _with_items(character, items, f"{'stows' if item.carried else 'picks up'} {item.name}")


def _with_items(character: Character, items: tuple[Item, ...], deed: str) -> Outcome:
    changed = replace(character, items=items)
    if is_encumbered(changed) != is_encumbered(character):
        deed += " and is encumbered" if is_encumbered(changed) else " and moves freely again"
    return Outcome(changed, f"{character.name} {deed}.")


@derived
def load(character: Character) -> Decimal:
    return sum((i.weight * i.quantity for i in character.items if i.carried), Decimal(0))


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


def armour(character: Character) -> Explained:
    """Carried pieces add up. Spares of one piece count once."""
    return total(
        Part(item.name, item.armour)
        if _at_hand(item)
        else Part(item.name, item.armour, "not counted: not carried", counted=False)
        for item in character.items
        if item.armour
    )


def wield(character: Character, key: int) -> Weapon:
    item = keyed.find(character.items, key)
    if item.weapon is None:
        raise Refusal(f"{item.name} is not a weapon.")
    if not _at_hand(item):
        raise Refusal(f"{item.name} is stowed." if item.quantity else f"No {item.name} is left.")
    if item.weight > (limit := stats.number(character, "MAX_WEAPON").value):
        raise Refusal(f"{item.name} weighs {pounds(item.weight)}; the most usable is {limit} lb.")
    return item.weapon


def damage_bonus(character: Character, weapon: Weapon) -> Part:
    key = "NDAM_R" if weapon.shoots else "NDAM_M"
    label, bonus = stats.FORMULAS[key].name, stats.number(character, key).value
    if weapon.shoots and weapon.built_for is not None and weapon.built_for < bonus:
        return Part(label, weapon.built_for, f"+{bonus}, but built for +{weapon.built_for}")
    return Part(label, bonus)


def _at_hand(item: Item) -> bool:
    return item.carried and item.quantity > 0
