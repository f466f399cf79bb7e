"""Offer common weapons and armour, each one pick away."""

from typing import Literal

import htpy as h

from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.edits import equipment
from tableside.lionheart.stand_ins import common_arms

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
        ),
        also=button(f"Your own {sort}", on(type_own, sort), "", "pencil"),
        style="wide",
    )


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
