"""Potions and wands: items that hold a spell."""

from dataclasses import replace

from tableside import dice
from tableside.core import effects, events, keyed
from tableside.core.refusal import Refusal
from tableside.core.words import number, plural

from ..character import Character, Outcome
from ..facts.possessions import Item
from ..facts.spellbook import Spell
from ..sheet import health
from . import spellcraft


def at_hand(character: Character) -> list[Item]:
    return [item for item in character.items if item.spell and item.carried and item.quantity]


def uses_left(item: Item) -> int:
    if item.charges is None or not item.quantity:
        return item.quantity
    return item.charges + item.full_charges * (item.quantity - 1)


def save_dc(character: Character, item: Item) -> str:
    """Return such as "DC 14", or "". An item with no DC of its own goes by its user's."""
    dc = item.dc
    if dc is None and item.spell and item.spell.has_save:
        dc = spellcraft.save_dc(character, item.spell).value
    return "" if dc is None else f"DC {number(dc)}"


def facts(character: Character, item: Item) -> list[str]:
    """Return the dice and the DC of using an item."""
    return (
        [*filter(None, [item.spell.written_dice, save_dc(character, item)])] if item.spell else []
    )


def _used(item: Item) -> Item:
    """An empty wand is thrown away when the next is begun."""
    if item.charges is None:
        return replace(item, quantity=item.quantity - 1)
    if not item.charges:
        return _used(replace(item.unused(), quantity=item.quantity - 1))
    return replace(item, charges=item.charges - 1, charges_when_new=item.full_charges)


def afford(character: Character, key: int) -> Spell:
    """A friend can pour a potion into someone who is down, but cannot wave their wand."""
    item = keyed.find(character.items, key)
    if item.spell is None or not item.carried or not uses_left(item):
        raise Refusal(f"{item.name}: none left at hand.")
    (health.refuse_if_dead if item.charges is None else health.refuse_if_down)(character)
    if item.charges is None and item.spell.heals and not (character.damage or item.spell.effect):
        raise Refusal("No HP to heal.")
    return item.spell


def use(character: Character, key: int, roller: dice.Roller, turn: str = "") -> Outcome:
    """A potion's healing goes to its owner. A wand's is only rolled, as it may be for anyone.

    On a copy nothing is used up, since its player does that.
    """
    spell, item = afford(character, key), keyed.find(character.items, key)
    spent = item if character.copy else _used(item)
    count = uses_left(spent)
    left = f"{count if item.charges is None else plural(count, 'charge')} left." * (spent != item)
    dc = save_dc(character, item)
    told = f"{character.name} uses {item.name}{dc and f', save {dc}'}"
    paid = character.with_entry("items", spent)
    used = spellcraft.rolled(paid, told, replace(spell, name=item.name), roller, dc).also(left)
    used = used.with_events(events.Spent("item", 1, item.name))
    if item.charges is None and spell.heals and spell.dice:
        used = used.then(spellcraft.take_healing(used.character))
    return used.then(effects.start(used.character, spell.effect, turn)) if spell.effect else used
