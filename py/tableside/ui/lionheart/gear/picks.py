"""Offer common weapons and armour, each one pick away."""

from typing import Literal

import htpy as h

from tableside.core.refusal import Refusal
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.edits import equipment
from tableside.lionheart.stand_ins import common_arms, named_items, weapon_names

from ...parts.library import shelf
from ...parts.sheet import gear
from ...runtime import Scene, Tap, Typed, action, dialog, move, on
from ...widgets import Radios, button, dialogs
from . import item_form

_Rack = Literal["weapon", "armour"]


def add_button(sort: _Rack) -> h.Node:
    """Draw the button that adds a weapon, or armour."""
    label = "Add a weapon" if sort == "weapon" else "Add armour"
    return button(label, on(offer, sort), "plain", "plus")


def _enhancement(typed: Typed) -> Radios[int]:
    return Radios(typed, "Enhancement", {n: f"+{n}" if n else "None" for n in range(6)})


@dialog
def offer(scene: Scene, sort: _Rack) -> h.Node:
    """Draw the library's weapons, or its armour, to pick from."""
    found = [
        hit
        for hit in shelf.offered(scene, "lionheart", "item")
        if gear.sort_of(hit[1].data) == sort
    ]
    return dialogs.frame(
        scene,
        "Add a weapon" if sort == "weapon" else "Add armour or a shield",
        _enhancement(scene.typed),
        shelf.picker(
            scene,
            found,
            lambda pack, entry: shelf.pick(pack, entry, on(take, pack.id, entry.name)),
            style="names",
            otherwise=_as_typed(shelf.search(scene).value),
        ),
        also=button(f"Your own {sort}", on(type_own, sort), "", "pencil"),
        style="wide",
    )


def _as_typed(name: str) -> h.Node:
    """Offer what a search such as "+1 rapier" names, though the library has no such entry."""
    item = named_items.called(name)
    return button(name, on(take_as_typed, name), note=common_arms.figures(item)) if item else None


@move
def take_as_typed(character: Character, tap: Tap, name: str) -> Outcome:
    """Add the item that was searched for, with any enhancement that is chosen beside it."""
    by = 0 if weapon_names.enhancement_of(name) else _enhancement(tap.typed).value
    if (item := named_items.called(f"{name} +{by}" if by else name)) is None:
        raise Refusal(f"“{name}” is no weapon or armour that the library knows.")
    return equipment.put(character, item)


@action
def type_own(tap: Tap, sort: _Rack) -> None:
    """Open the form for a weapon or armour of one's own, with the chosen enhancement."""
    by = _enhancement(tap.typed).value
    tap.open(on(item_form.edit, sort=sort), **({"Enhancement": str(by)} if by else {}))


@move
def take(character: Character, tap: Tap, pack: str, name: str) -> Outcome:
    """Take a weapon or armour from the library, with the chosen enhancement."""
    item, entry = shelf.copied(tap, character, "item", pack, name)
    if by := _enhancement(tap.typed).value:
        item = common_arms.enhanced(item, by)
    return equipment.put(shelf.with_trackers(character, entry), item)
