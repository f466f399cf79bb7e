"""The gear tab: items, and gear kept as plain text."""

import htpy as h

from tableside.core import items, keyed
from tableside.core.character import Item
from tableside.lionheart.character import Character, Outcome

from ..parts import gear, writing
from ..runtime import Scene, Tap, dialog, move, on
from ..widgets import button, panel


def tab(character: Character, scene: Scene) -> h.Node:
    lines = [gear.line(character, item, on(edit, item.key)) for item in character.items]
    hint = h.p(".hint")["An item’s modifiers count while it is carried."]
    return [
        panel(
            f"Items: {items.pounds(items.load(character))}" if lines else "Items",
            h.ul(".list")[lines] if lines else hint,
            tools=button("Add an item", on(edit), "plain", "plus"),
        ),
        h.div(".panel")[writing.area(scene.typed, character, "gear", 6)],
    ]


def _form(scene: Scene, character: Character, key: int) -> gear.ItemForm[Item]:
    return gear.ItemForm(
        scene.typed, character, keyed.edited(character.items, key, Item(name="New"))
    )


@dialog
def edit(scene: Scene, key: int = 0) -> h.Node:
    return _form(scene, scene.character(Character), key).dialog(scene, on(save, key))


@move
def save(character: Character, tap: Tap, key: int) -> Outcome:
    return items.put(character, _form(tap, character, key).item())
