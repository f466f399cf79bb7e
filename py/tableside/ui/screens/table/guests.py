"""Seat players whose sheets are on paper."""

import htpy as h

from tableside.table import battle, seats

from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Form, Stepper, Text, button, dialogs, grid
from . import order


class _Guest(Form):
    """Ask for a guest's name and initiative."""

    def __init__(self, scene: Scene) -> None:
        table = scene.store.party().table
        self.saved = saved = table.guest(scene.who)
        self.name = Text(scene.typed, "Name", saved and saved.name, called="The name")
        self.initiative = Stepper(scene.typed, "Initiative", saved and saved.initiative)
        self.is_placed = bool(saved and table.battle)  # their place has controls of its own

    def draw(self) -> h.Node:
        return grid(self.name, not self.is_placed and self.initiative)


@dialog
def guest_form(scene: Scene) -> h.Node:
    """Draw the form for a player on paper, new or seated."""
    form = _Guest(scene)
    if form.saved is None:
        hint = h.p(".hint")["They take their turns here, and keep everything else on their sheet."]
        return dialogs.frame(
            scene, "A player on paper", form, hint, submit=("Seat them", on(save_guest))
        )
    return dialogs.frame(
        scene,
        form.saved.name,
        form,
        order.place(scene),
        also=button("Leave the table", on(leave), "danger"),
        submit=("Save", on(save_guest)),
    )


@action
def save_guest(tap: Tap) -> None:
    """Seat or change a player on paper. A new one joins any battle."""
    form = _Guest(tap)
    id = form.saved.id if form.saved else tap.store.new_id()
    name, typed = form.name.required, form.initiative.optional
    party = tap.store.party()
    is_fighting = id in party.table.fighters
    party = seats.seat_guest(party, id, name, None if is_fighting else typed)
    if typed is not None and is_fighting:
        party = battle.set_initiative(party, id, typed)
    elif party.table.battle and not form.saved:
        party = battle.join(party, {id: None}, tap.dice)
    tap.commit(party, f"{name} is at the table.")


@action
def leave(tap: Tap) -> None:
    """Take a player on paper from the table."""
    party = tap.store.party()
    tap.commit(seats.unseat_guest(party, tap.who), f"{party.name(tap.who)} leaves the table.")
