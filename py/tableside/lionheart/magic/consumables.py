"""Use up potions and wands, which are items that hold a spell."""

from dataclasses import replace

from tableside.core import events, keyed
from tableside.core.refusal import Refusal
from tableside.core.words import plural

from ..character import Character, Outcome
from ..facts.possessions import Item
from ..facts.spellbook import Spell
from ..sheet import health


def at_hand(character: Character) -> list[Item]:
    """List the potions and wands that the character carries."""
    return [item for item in character.items if item.spell and item.carried and item.quantity]


def uses_left(item: Item) -> int:
    """Count the potions, or the charges in all the wands."""
    if item.charges is None or not item.quantity:
        return item.quantity
    return item.charges + item.full_charges * (item.quantity - 1)


def spell_of(item: Item) -> Spell:
    """Return what using an item does, or refuse if it is not one that is used."""
    if item.spell is None:
        raise Refusal(f"{item.name} is not a potion or a wand.")
    return item.spell


def _used(item: Item) -> Item:
    """Take one use off an item. An empty wand is thrown away when the next is begun."""
    if item.charges is None:
        return replace(item, quantity=item.quantity - 1)
    if not item.charges:
        return _used(replace(item.unused(), quantity=item.quantity - 1))
    return replace(item, charges=item.charges - 1, charges_when_new=item.full_charges)


def afford(character: Character, key: int) -> Spell:
    """Return an item's spell, or refuse. Someone who is down can take a potion, but use no wand."""
    item = keyed.find(character.items, key)
    if item.spell is None or not item.carried or not uses_left(item):
        raise Refusal(f"{item.name}: none left at hand.")
    (health.refuse_if_dead if item.charges is None else health.refuse_if_unable_to_act)(character)
    return item.spell


def pay(character: Character, key: int) -> Outcome:
    """Use up a potion or a charge. On a copy nothing is used up, since its player does that."""
    afford(character, key)
    item = keyed.find(character.items, key)
    spent = item if character.copy else _used(item)
    count = uses_left(spent)
    left = f"{count if item.charges is None else plural(count, 'charge')} left."
    told = "" if character.copy else left
    return Outcome(
        character.with_entry("items", spent), told, (events.Spent("item", 1, item.name),)
    )
