"""Gain, stow and part with items and coins."""

from dataclasses import replace
from decimal import Decimal

from . import events, keyed
from .character import C, Character, Outcome, derived
from .coins import METALS, Denomination, counted
from .consequences import changed
from .entries import Item
from .game import game_of
from .refusal import Refusal
from .words import listed


def pounds(weight: Decimal) -> str:
    """Write a weight, such as "2.5 lb"."""
    return f"{weight.normalize():f} lb"


@derived
def load(character: Character) -> Decimal:
    """Return the weight of all that a character carries."""
    return sum((i.weight * i.quantity for i in character.items if i.carried), Decimal(0))


def put(character: C, item: Item) -> Outcome[C]:
    """Add or edit an item."""
    game_of(character).targets.refuse_strays(item)
    old = keyed.edited(character.items, item.key, item)
    bare, taken_off = room_for(character, item)
    after = bare.with_entry("items", item).retarget_modifiers(old.name, item.name)
    gifts = _gifts(keyed.get(character.items, item.key), item)
    deed = f"{'changes' if item.key else 'gains'} {item.name}{taken_off}"
    return _told(character, after, deed).with_events(*gifts)


def remove(character: C, key: int) -> Outcome[C]:
    """Part with all of an item."""
    item = keyed.find(character.items, key)
    gone = _told(character, character.without_entry("items", key), f"parts with {item.name}")
    return gone.with_events(events.Gift("item", -item.quantity, item.name, item))


def count(character: C, key: int, more: int) -> Outcome[C]:
    """Change an item's quantity by `more`, which may be negative."""
    item = keyed.find(character.items, key)
    if (quantity := item.quantity + more) < 0:
        raise Refusal(f"No {item.name} is left.")
    after = character.with_entry("items", replace(item, quantity=quantity))
    left = f"{quantity} × {item.name}" if quantity else f"no {item.name}"
    gift = events.Gift("item", more, item.name, item.unused())
    return _told(character, after, f"now has {left}").with_events(gift)


def stow_or_carry(character: C, key: int) -> Outcome[C]:
    """Stow an item that is carried, or pick up one that is stowed."""
    item = keyed.find(character.items, key)
    after = character.with_entry("items", replace(item, carried=not item.carried))
    return _told(character, after, f"{'stows' if item.carried else 'picks up'} {item.name}")


def wear_or_remove(character: C, key: int) -> Outcome[C]:
    """Put an item on, in place of any that is in its way, or take it off and carry it."""
    item = keyed.find(character.items, key)
    on = not (item.worn and item.carried)
    item = replace(item, worn=on, carried=True)
    bare, taken_off = room_for(character, item)
    deed = f"{'puts on' if on else 'takes off'} {item.name}{taken_off}"
    return _told(character, bare.with_entry("items", item), deed)


def room_for(character: C, item: Item) -> tuple[C, str]:
    """Take off whatever is worn where `item` goes, and return the words that tell of it."""
    in_the_way = [worn for worn in character.items if worn.is_in_the_way_of(item)]
    for worn in in_the_way:
        character = character.with_entry("items", replace(worn, worn=False))
    names = listed(worn.name for worn in in_the_way)
    return character, f" and takes off {names}" if names else ""


def receive_more(character: C, key: int, more: int) -> Outcome[C]:
    """Add treasure to an item that they have. If none was left, the new one is not yet worn."""
    item = keyed.find(character.items, key)
    if not item.quantity:
        character = character.with_entry("items", item.unused().as_treasure())
    return count(character, key, more)


def add_coins(character: C, coin: Denomination, amount: int) -> Outcome[C]:
    """Gain coins, or pay them for a negative `amount`."""
    held = character.coins.get(coin, 0)
    if not amount:
        raise Refusal("Say how many coins.")
    if held + amount < 0:
        raise Refusal(f"That needs {-amount:,} {coin}; {character.name} has {held:,}.")
    counts = {**character.coins, coin: held + amount}
    after = replace(
        character, coins={metal: counts[metal] for metal in METALS if counts.get(metal)}
    )
    deed = f"{'gains' if amount > 0 else 'pays'} {abs(amount):,} {coin}"
    told = f"{character.name} {deed}, and has {purse(after)}."
    return Outcome(after, told, (events.Gift("coins", amount, coin),))


def purse(character: Character) -> str:
    """Word a character's coins, such as "87 gp and 14 sp"."""
    return counted(character.coins) or "no coins"


def _gifts(old: Item | None, new: Item) -> list[events.Gift]:
    """Return the gifts that an edit amounts to: a change to those held, and any more or fewer."""
    if old is None:
        return [events.Gift("item", new.quantity, new.name, new)]
    return [
        events.Gift("item", old.quantity, new.name, new, was=old),
        events.Gift("item", new.quantity - old.quantity, new.name, new.unused()),
    ]


def _told(before: C, after: C, deed: str) -> Outcome[C]:
    if (burden := game_of(after).burden(after)) != game_of(before).burden(before):
        deed += f" and is {burden}" if burden else " and moves freely again"
    return changed(before, after, f"{before.name} {deed}.")
