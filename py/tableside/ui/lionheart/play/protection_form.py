"""Ask for all that changes what a hit does to someone."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import htpy as h

from tableside.core.entries import AILMENTS
from tableside.core.words import capital, folded
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.facts.damage_types import ENERGIES, WEAPON
from tableside.lionheart.facts.nature import Protection
from tableside.lionheart.sheet import protection

from ...runtime import Scene, Tap, Typed, character_dialog, move, on
from ...widgets import Form, Hidden, Number, Text, Tick, button, dialogs, grid, group, row

_AMOUNTS = {
    "hardness": "Hardness",
    "spell_resistance": "Spell resistance",
    "fast_healing": "Fast healing",
    "regeneration": "Regeneration",
}
_NATURES = {"lifeless": "No Con score", "swarm": "Swarm", "incorporeal": "Incorporeal"}


def _ticks(
    typed: Typed, name: str, kinds: Iterable[str], saved: tuple[str, ...]
) -> dict[str, Tick]:
    return {
        kind: Tick(typed, capital(kind), kind in saved, name=f"{name} {kind}")
        for kind in (*kinds, *saved)
    }


def _ticked(ticks: dict[str, Tick]) -> tuple[str, ...]:
    return tuple(kind for kind, tick in ticks.items() if tick.value)


class ProtectionForm(Form):
    """Ask for damage reduction, resistances and the like.

    What heroes seldom have is a tap away, unless it `is_open` or they have some of it.
    """

    def __init__(self, typed: Typed, saved: Protection, *, is_open: bool = False) -> None:
        self.saved = saved
        self.reduction = Number(typed, "Damage reduction", saved.reduction or None)
        self.bypass = Text(typed, "Bypassed by", saved.bypassed_by, placeholder="silver")
        self.resistances = {
            kind: Number(typed, capital(kind), saved.resistances.get(kind))
            for kind in (*ENERGIES, *saved.resistances)
        }
        self.immunities = _ticks(typed, "immune", (*ENERGIES, WEAPON), saved.immunities)
        self.ailments = _ticks(typed, "proof", AILMENTS, saved.immune_to_ailments)
        self.vulnerabilities = _ticks(typed, "vulnerable", ENERGIES, saved.vulnerabilities)
        self.amounts = {
            name: Number(typed, label, getattr(saved, name) or None)
            for name, label in _AMOUNTS.items()
        }
        self.stoppers = Text(
            typed, "Stopped by", ", ".join(saved.stopped_by), placeholder="fire, acid"
        )
        self.natures = {
            name: Tick(typed, label, getattr(saved, name)) for name, label in _NATURES.items()
        }
        rarer = ("immune_to_ailments", "vulnerabilities", *_AMOUNTS, *_NATURES)
        has_any = any(getattr(saved, name) for name in rarer)
        self.more = Hidden(typed, "more protection", int(is_open or has_any))

    @property
    def value(self) -> Protection:
        """Return the protection that is entered."""
        facts: dict[str, Any] = {name: field.or_zero for name, field in self.amounts.items()}
        facts |= {name: tick.value for name, tick in self.natures.items()}
        stoppers = map(folded, re.split(r"(?i)[,;/]|\b(?:or|and)\b", self.stoppers.value))
        return replace(
            self.saved,
            reduction=self.reduction.or_zero,
            bypassed_by=self.bypass.value,
            resistances={kind: f.value for kind, f in self.resistances.items() if f.or_zero},
            immunities=_ticked(self.immunities),
            immune_to_ailments=tuple(a for a in AILMENTS if self.ailments[a].value),
            vulnerabilities=_ticked(self.vulnerabilities),
            stopped_by=tuple(filter(None, stoppers)),
            **facts,
        )

    def draw(self) -> h.Node:
        resistances = h.div(".scores.grow")[list(self.resistances.values())]
        rarer = [
            group("Immune to effects", [*self.ailments.values()]),
            group("Vulnerable to", [*self.vulnerabilities.values()]),
            grid([*self.amounts.values()], self.stoppers),
            group("Its nature", [*self.natures.values()]),
        ]
        more = button("Regeneration, weakness and more", self.more.filled_with(1), "plain", "plus")
        return [
            grid(self.reduction, self.bypass),
            group("Resistances", resistances),
            group("Immune to", [*self.immunities.values()]),
            rarer if self.more.value else row(more),
        ]


@character_dialog
def protection_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for damage reduction and resistances."""
    return dialogs.frame(
        scene,
        "Damage reduction and resistances",
        ProtectionForm(scene.typed, character.protection),
        h.p(".hint")["An effect, item or feat can give reduction or resistance. The best counts."],
        submit=("Save", on(set_protection)),
    )


@move
def set_protection(character: Character, tap: Tap) -> Outcome:
    """Save the protection that is entered."""
    return protection.set_protection(
        character, ProtectionForm(tap.typed, character.protection).value
    )
