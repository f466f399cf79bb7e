"""Common weapons and armour, each one pick away."""

from typing import Literal

import htpy as h

from tableside.lionheart import armoury, gear
from tableside.lionheart.armoury import figures as figures
from tableside.lionheart.character import Character, Outcome

from ..runtime import Scene, Tap, Typed, dialog, move, on
from ..widgets import Radios, button, dialogs, stand_in

_Rack = Literal["weapon", "armour"]


def add_button(sort: _Rack) -> h.Node:
    label = "Add a weapon" if sort == "weapon" else "Add armour"
    return button(label, on(offer, sort), "plain", "plus")


def _enhancement(typed: Typed) -> Radios[int]:
    return Radios(typed, "Enhancement", {n: f"+{n}" if n else "None" for n in range(6)})


@dialog
def offer(scene: Scene, sort: _Rack) -> h.Node:
    from .item_form import edit  # every sheet offers these, and few taps need the form

    listed = armoury.WEAPONS if sort == "weapon" else armoury.ARMOUR | armoury.SHIELDS
    picks = [button(name, on(take, name), note=figures(item)) for name, item in listed.items()]
    return dialogs.frame(
        scene,
        "Add a weapon" if sort == "weapon" else "Add armour or a shield",
        _enhancement(scene.typed),
        h.div(".options")[picks],
        stand_in("The figures follow Pathfinder, and can be edited afterwards."),
        also=button(f"Your own {sort}", on(edit, sort=sort), "", "pencil"),
        style="wide",
    )


@move
def take(character: Character, tap: Tap, name: str) -> Outcome:
    return gear.put(character, armoury.enhanced(armoury.ALL[name], _enhancement(tap.typed).value))
