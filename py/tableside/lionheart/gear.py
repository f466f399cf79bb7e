"""Gaining and wearing items, and counting coins."""

from collections.abc import Mapping
from dataclasses import replace

from tableside.core import items, keyed, trackers
from tableside.core.character import changed
from tableside.core.keyed import Reference
from tableside.core.refusal import Refusal
from tableside.core.words import folded, listed

from . import armoury, damage_types, weapons
from .belongings import Item, Weapon
from .character import Character, Check, Outcome
from .terms import COINS, Coin, Grip


def put(character: Character, item: Item) -> Outcome:
    """Adds or edits an item. A new change to Int has been in force for no days yet."""
    trackers.refuse_unknown(character, item.weapon.uses if item.weapon else "")
    old = keyed.edited(character.items, item.key, item)
    if _on_intelligence(old) != _on_intelligence(item):
        item = replace(item, days_in_force=0)
    return items.put(character, item)


def choose(draft: Character, item: Item) -> Outcome:
    """Picks a new hero's weapon, armour or shield in place of the last. Twice puts it back."""
    others = tuple(held for held in draft.items if _sort(held) != _sort(item))
    after = draft.with_entries("items", others)
    if keyed.named(draft.items, item.name):
        return Outcome(after, f"{draft.name} puts back {item.name}.")
    return Outcome(after.with_entry("items", item), f"{draft.name} takes {item.name}.")


def wear_or_remove(character: Character, key: int) -> Outcome:
    item = keyed.find(character.items, key)
    on = not (item.worn and item.carried)
    after = character.with_entry("items", replace(item, worn=on, carried=True))
    told = f"{character.name} {'puts on' if on else 'takes off'} {item.name}."
    return changed(character, after, told)


def matching_paper(
    character: Character, item: Item, attack: int | None, damage: int | None
) -> Item:
    """A weapon whose first attack and bonus to damage come to the totals typed."""
    if (weapon := item.weapon) is None:
        raise Refusal(f"{item.name} is not a weapon.")
    now = weapons.wielded(put(character, item).character, item.name, weapon)
    if attack is not None:
        weapon = replace(weapon, paper_attack=weapon.paper_attack + attack - now.bonus.value)
    if damage is not None:
        weapon = replace(weapon, paper_damage=weapon.paper_damage + damage - now.damage_bonus.value)
    return replace(item, weapon=weapon)


def from_check(character: Character, key: int) -> Outcome:
    """Turns a typed attack into a weapon with the same numbers, whose damage follows Strength."""
    check = keyed.find(character.checks, key)
    calm = replace(character, effects=())
    typed = weapons.find(calm, Reference.to("check", key))
    dice, flat = damage_types.without_flat(typed.dice)
    weapon = Weapon(
        damage=dice,
        extra=typed.extra,
        critical=check.critical,
        reach=check.reach,
        ability=check.ability,
        grip=_usual_grip(check),
    )
    totals = typed.bonus.value, typed.damage_bonus.value + flat
    item = matching_paper(calm, Item(name=check.name, weapon=weapon), *totals)
    after = character.without_entry("checks", key).with_entry("items", item)
    return Outcome(after, f"{character.name}’s {check.name} is now a weapon, under Gear.")


def purse(coins: Mapping[Coin, int]) -> str:
    return listed(f"{coins[coin]:,} {coin}" for coin in COINS if coins.get(coin)) or "no coins"


def add_coins(character: Character, coin: Coin, amount: int) -> Outcome:
    """Gains coins, or pays them for a negative `amount`."""
    held = character.coins.get(coin, 0)
    if not amount:
        raise Refusal("Say how many coins.")
    if held + amount < 0:
        raise Refusal(f"That needs {-amount:,} {coin}; {character.name} has {held:,}.")
    after = set_coins(character, {**character.coins, coin: held + amount}).character
    deed = f"{'gains' if amount > 0 else 'pays'} {abs(amount):,} {coin}"
    return Outcome(after, f"{character.name} {deed}, and has {purse(after.coins)}.")


def set_coins(character: Character, coins: Mapping[Coin, int]) -> Outcome:
    after = replace(character, coins={coin: coins[coin] for coin in COINS if coins.get(coin)})
    return Outcome(after, f"{character.name} has {purse(after.coins)}.")


def _usual_grip(check: Check) -> Grip:
    for name, item in armoury.WEAPONS.items():
        if item.weapon and item.weapon.reach == check.reach and folded(name) in folded(check.name):
            return item.weapon.grip
    return "one hand" if check.reach == "melee" else "none"


def _sort(item: Item) -> str:
    return "weapon" if item.weapon else item.armour.kind if item.armour else ""


def _on_intelligence(item: Item) -> list[int]:
    return [modifier.amount for modifier in item.supplies if modifier.target == "Int"]
