"""Draw items in any game: their rows, and the fields that they all have."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Generic, Literal, TypeVar

import htpy as h

from tableside.core import items
from tableside.core.character import Character, Outcome
from tableside.core.entries import Item
from tableside.core.game import game_of

from ...runtime import Control, Scene, Tap, Typed, adjusting_move, move, on
from ...widgets import Form, Stepper, Text, Weight, button, grid, group
from ..library import keep_entry, shelf
from .modifiers import Modifiers

OwnItem = TypeVar("OwnItem", bound=Item)
Sort = Literal["weapon", "armour", "item"]


def line(character: Character, item: Item, edit: Control, facts: Iterable[str] = ()) -> h.Element:
    """Draw an item, with buttons to count it and to stow it."""
    modifiers = game_of(character).targets.described(character, item)
    weight, idle = items.pounds(item.weight * item.quantity), "" if item.worn else "not worn"
    note = " · ".join(filter(None, [weight, idle, *facts, modifiers]))
    fewer, more = (on(count, item.key, by).repeating() for by in (-1, 1))
    return h.li(class_={"off": not item.carried})[
        button(item.name, edit, "plain grow", note=note),
        button(f"One fewer: {item.name}", fewer, "icon", "minus", off=not item.quantity),
        h.b[item.quantity],
        button(f"One more: {item.name}", more, "icon", "plus"),
        button(
            "Carried" if item.carried else "Stowed",
            on(stow, item.key),
            pressed=item.carried,
            before=f"{item.name}: ",
        ),
    ]


def worn(character: Character, wear: Callable[[int], Control]) -> h.Node:
    """Draw a switch for each item that counts only while it is worn or wielded."""
    switches = [
        button(item.name, wear(item.key), pressed=item.in_force, before="Worn: ")
        for item in character.items
        if item.can_be_worn
    ]
    return bool(switches) and group("Worn or wielded, so that it counts", switches)


class ItemForm(Form, Generic[OwnItem]):
    """Ask for an item.

    A game adds its own fields by extending `item` and `own_fields`. It draws all but `name`.
    """

    def __init__(self, typed: Typed, character: Character, saved: OwnItem) -> None:
        self.saved = saved
        self.name = Text(typed, "Name", saved.name if saved.key else "")
        self.weight = Weight(typed, "Pounds each", saved.weight, placeholder="0.5 or 1/2")
        self.quantity = Stepper(typed, "Quantity", saved.quantity)
        self.modifiers = Modifiers(typed, character, saved.modifiers)

    def item(self) -> OwnItem:
        """Return the item that is entered."""
        return replace(
            self.saved,
            name=self.name.value,
            weight=self.weight.value,
            quantity=self.quantity.value,
            modifiers=self.modifiers.value,
        )

    def own_fields(self) -> h.Node:
        """Draw the fields that a game adds."""
        return None

    def draw(self) -> h.Node:
        return [self.own_fields(), grid(self.weight, self.quantity), self.modifiers]

    def dialog(self, scene: Scene, sort: Sort, save: Callable[[str], Control]) -> h.Element:
        """Draw the whole dialog. `save` takes the entry that is picked, or ""."""
        key = self.saved.key
        found = [] if key else shelf.offered(scene, scene.character(Character).game, "item")
        found.sort(key=lambda hit: sort_of(hit[1].data) != sort)
        return keep_entry.form_dialog(
            scene,
            "item",
            self.saved,
            self.name,
            self,
            title="Add gear",
            picks=shelf.picker(scene, found, shelf.submitting(save), name=self.name),
            submit=("Save", save("")),
            remove=on(remove, key),
            sort=sort,
        )


def sort_of(data: Mapping[str, object]) -> str:
    """Tell what sort of item an entry in the library is, without building it."""
    return next((sort for sort in ("weapon", "armour") if data.get(sort)), "item")


@adjusting_move
def count(character: Character, tap: Tap, key: int, by: int) -> Outcome[Character]:
    """Change how many of an item a character has."""
    return items.count(character, key, by)


@adjusting_move
def stow(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Stow an item, or carry it again."""
    return items.stow_or_carry(character, key)


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Remove an item."""
    return items.remove(character, key)
