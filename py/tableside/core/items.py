"""Gaining, stowing and parting with items."""

from dataclasses import replace
from decimal import Decimal

from . import keyed
from .character import C, Character, Item, Outcome, changed, derived
from .game import game_of
from .refusal import Refusal


def pounds(weight: Decimal) -> str:
    return f"{weight.normalize():f} lb"


@derived
def load(character: Character) -> Decimal:
    return sum((i.weight * i.quantity for i in character.items if i.carried), Decimal(0))


def put(character: C, item: Item) -> Outcome[C]:
    game_of(character).targets.refuse_strays(item)
    old = keyed.edited(character.items, item.key, item)
    after = character.with_entry("items", item).following_rename(old.name, item.name)
    return _told(character, after, f"{'changes' if item.key else 'gains'} {item.name}")


def remove(character: C, key: int) -> Outcome[C]:
    deed = f"parts with {keyed.find(character.items, key).name}"
    return _told(character, character.without_entry("items", key), deed)


def count(character: C, key: int, more: int) -> Outcome[C]:
    item = keyed.find(character.items, key)
    if (quantity := item.quantity + more) < 0:
        raise Refusal(f"No {item.name} is left.")
    after = character.with_entry("items", replace(item, quantity=quantity))
    return _told(character, after, f"now has {quantity} of {item.name}")


def stow_or_carry(character: C, key: int) -> Outcome[C]:
    item = keyed.find(character.items, key)
    after = character.with_entry("items", replace(item, carried=not item.carried))
    return _told(character, after, f"{'stows' if item.carried else 'picks up'} {item.name}")


def wear_or_remove(character: C, key: int) -> Outcome[C]:
    """Put an item on, or take it off and carry it."""
    item = keyed.find(character.items, key)
    on = not (item.worn and item.carried)
    after = character.with_entry("items", replace(item, worn=on, carried=True))
    return _told(character, after, f"{'puts on' if on else 'takes off'} {item.name}")


def receive_more(character: C, key: int, more: int) -> Outcome[C]:
    """Add treasure to an item that they have. If none was left, the new one is not yet worn."""
    item = keyed.find(character.items, key)
    if not item.quantity:
        character = character.with_entry("items", item.unused().as_treasure())
    return count(character, key, more)


def _told(before: C, after: C, deed: str) -> Outcome[C]:
    if (burden := game_of(after).burden(after)) != game_of(before).burden(before):
        deed += f" and is {burden}" if burden else " and moves freely again"
    return changed(before, after, f"{before.name} {deed}.")
