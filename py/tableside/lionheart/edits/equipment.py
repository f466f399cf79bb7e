"""Add items to the sheet, and put them on and off."""

from dataclasses import replace

from tableside.core import events, items, keyed, trackers
from tableside.core.consequences import changed
from tableside.core.damage import Damaging

from ..character import Character, Outcome
from ..facts import damage_types
from ..facts.possessions import Item, Weapon
from ..facts.terms import figure
from ..stand_ins import weapon_names
from ..targets import TARGETS
from . import paper


def put(
    character: Character, item: Item, *, attack: int | None = None, damage: int | None = None
) -> Outcome:
    """Add or edit an item. `attack` and `damage` are a weapon's whole bonuses, as typed."""
    trackers.refuse_unknown(character, item.weapon.uses if item.weapon else "")
    TARGETS.refuse_strays(item.spell.effect if item.spell else None)
    if item.weapon and not item.weapon.types:  # as in a pack that does not say
        item = replace(item, weapon=weapon_names.as_named(item.weapon, item.name))
    if item.weapon and not item.weapon.heft:
        item = replace(item, weapon=replace(item.weapon, heft=weapon_names.heft_of(item.name)))
    old = keyed.edited(character.items, item.key, item)
    if _on_intelligence(old) != _on_intelligence(item):  # it has been in force for no days yet
        item = replace(item, days_in_force=0)
    bare, taken_off = items.room_for(character, item)
    gained = items.put(bare, item)
    deed = f"{'changes' if item.key else 'gains'} {item.name}{taken_off}"
    placed = changed(character, gained.character, f"{character.name} {deed}.")
    key = item.key or placed.character.items[-1].key
    typed = {figure("attack", key): attack, figure("damage", key): damage}
    figures = {name: value for name, value in typed.items() if value is not None}
    placed = placed.with_events(*gained.of(events.Gift), events.Retyped(tuple(figures)))
    return placed.with_character(paper.standing(placed.character, figures))


def with_typed_damage(weapon: Weapon, damage: str) -> tuple[Weapon, int | None]:
    """Return a weapon with the damage that its wielder typed, and its whole bonus for `put`.

    A bonus typed with the dice is the whole bonus, as a paper sheet has it, so Strength and the
    rest are not added again. The dice are in the wielder's own size.
    """
    dice, bonus, extra = damage_types.as_printed(damage)
    extra = "+".join(dict.fromkeys(filter(None, [extra, weapon.extra])))
    return replace(weapon, damage=dice, extra=extra, for_medium=False), bonus


def choose(draft: Character, item: Item) -> Outcome:
    """Pick a new hero's weapon, armour or shield in place of the last. Twice puts it back."""
    others = tuple(held for held in draft.items if sort_of(held) != sort_of(item))
    after = draft.with_entries("items", others)
    if keyed.named(draft.items, item.name):
        return Outcome(after, f"{draft.name} puts back {item.name}.")
    return Outcome(after.with_entry("items", item), f"{draft.name} takes {item.name}.")


def sort_of(item: Item) -> str:
    """Return "weapon", "armour" or "shield", or "" for any other item."""
    return "weapon" if item.weapon else item.place


def _on_intelligence(item: Item) -> list[int]:
    return [modifier.amount for modifier in item.supplies if modifier.target == "Int"]


def put_as_printed(
    creature: Character, item: Item, bonus: int | None, damage: Damaging | None
) -> Character:
    """Add or edit an attack as a stat block has it, where dice with no bonus get none.

    None leaves the bonus or the damage as it is.
    """
    flat = None
    if damage and item.weapon:
        dice, printed, extra = damage_types.as_printed(damage.damage)
        weapon = replace(
            item.weapon, damage=dice, extra=extra, critical=damage.critical, for_medium=False
        )
        item, flat = replace(item, weapon=weapon), printed or 0
    return put(creature, item, attack=bonus, damage=flat).character
