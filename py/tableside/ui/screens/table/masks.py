"""Hide someone from the players' screen, or give them another name there."""

import htpy as h

from tableside.table import player_view
from tableside.table.records import Mask

from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Form, Text, Tick, dialogs, row


class _Mask(Form):
    """Ask what the players see of someone."""

    def __init__(self, scene: Scene) -> None:
        typed, self.party = scene.typed, scene.store.party()
        worn = player_view.mask_of(self.party, scene.who)
        self.name, self.alike = self.party.name(scene.who), player_view.alike(self.party, scene.who)
        self.hidden = Tick(typed, "Hidden", worn.hidden)
        self.alias = Text(typed, "Shown as", worn.alias, placeholder=self.name)
        self.all = Tick(typed, f"The same for the {len(self.alike)} like them", name="all")

    def draw(self) -> h.Node:
        return [
            self.alias,
            row(self.hidden, bool(self.alike) and self.all),
            h.p(".hint")["Another name hides the portrait too."],
        ]


@dialog
def form(scene: Scene) -> h.Node:
    """Draw the form for what the players see of someone."""
    mask = _Mask(scene)
    title = f"{mask.name} on the players’ screen"
    return dialogs.frame(scene, title, mask, submit=("Save", on(save)))


@action
def save(tap: Tap) -> None:
    """Save what the players see of someone, and if asked of those like them."""
    form = _Mask(tap)
    mask = Mask(hidden=form.hidden.value, alias=form.alias.value)
    ids = [tap.who, *(form.alike if form.all.value else ())]
    seen = f"see {form.name} as {mask.alias}" if mask.alias else f"see {form.name}"
    told = f"The players {f'cannot see {form.name}' if mask.hidden else seen}."
    tap.commit(player_view.disguise(form.party, ids, mask), told)
