"""Gaining and wearing items, and counting coins."""

from collections.abc import Mapping
from dataclasses import replace

from tableside.core import items, keyed, trackers
from tableside.core.character import changed
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from . import weapons
from .belongings import Item
from .character import Character, Outcome
from .terms import COINS, Coin


def put(character: Character, item: Item) -> Outcome:
    """Adds or edits an item. A new change to Int has been in force for no days yet."""
    trackers.refuse_unknown(character, item.weapon.uses if item.weapon else "")
    old = keyed.edited(character.items, item.key, item)
    if _on_intelligence(old) != _on_intelligence(item):
        item = replace(item, days_in_force=0)
    return items.put(character, item)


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


def _on_intelligence(item: Item) -> list[int]:
    return [modifier.amount for modifier in item.supplies if modifier.target == "Int"]
