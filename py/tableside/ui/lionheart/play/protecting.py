"""The form for damage reduction, resistances and immunities."""

from dataclasses import replace

import htpy as h

from tableside.core.words import capital
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.facts.damage_types import ENERGIES
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.sheet import protection

from ...runtime import Scene, Tap, Typed, dialog, move, on
from ...widgets import Form, Number, Text, Tick, dialogs, grid, group


class ProtectionForm(Form):
    def __init__(self, typed: Typed, saved: Protection) -> None:
        self.saved = saved
        self.reduction = Number(typed, "Damage reduction", saved.reduction or None)
        self.bypass = Text(typed, "Bypassed by", saved.bypassed_by, placeholder="silver")
        self.resistances = {
            kind: Number(typed, capital(kind), saved.resistances.get(kind))
            for kind in (*ENERGIES, *saved.resistances)
        }
        self.immunities = {
            kind: Tick(typed, capital(kind), kind in saved.immunities, name=f"immune {kind}")
            for kind in (*ENERGIES, *saved.immunities)
        }

    @property
    def value(self) -> Protection:
        return replace(
            self.saved,
            reduction=self.reduction.or_zero,
            bypassed_by=self.bypass.value,
            resistances={kind: f.value for kind, f in self.resistances.items() if f.or_zero},
            immunities=tuple(kind for kind, tick in self.immunities.items() if tick.value),
        )

    def draw(self) -> h.Node:
        resistances = h.div(".scores.grow")[list(self.resistances.values())]
        return [
            grid(self.reduction, self.bypass),
            group("Resistances", resistances),
            group("Immune to", [*self.immunities.values()]),
        ]


@dialog
def protection_form(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene,
        "Damage reduction and resistances",
        ProtectionForm(scene.typed, scene.character(Character).protection),
        h.p(".hint")["An effect, item or feat can give reduction or resistance. The best counts."],
        submit=("Save", on(set_protection)),
    )


@move
def set_protection(character: Character, tap: Tap) -> Outcome:
    return protection.set_protection(
        character, ProtectionForm(tap.typed, character.protection).value
    )
