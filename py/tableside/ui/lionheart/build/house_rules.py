"""Ask for Lionheart's house rules."""

from dataclasses import replace

import htpy as h

from tableside.lionheart.character import HouseRules

from ... import games
from ...runtime import Typed
from ...widgets import Number, Tick, grid, row, stand_in


class HouseRulesForm(games.HouseRulesForm[HouseRules]):
    """Ask for each of Lionheart's house rules."""

    def __init__(self, typed: Typed, saved: HouseRules) -> None:
        self.saved = saved
        self.luck = Tick(typed, "Low and high hit dice move the LP maximum", saved.hit_die_luck)
        self.dc = Number(typed, "DC to stabilise", saved.stabilise_dc, called="The DC")
        self.dead_at = Number(
            typed,
            "Dead this far below 0 HP",
            saved.dead_at,
            placeholder="Con score",
            called="HP below zero",
        )

    def rules(self) -> HouseRules:
        dead_at = self.dead_at.optional
        return replace(
            self.saved,
            hit_die_luck=self.luck.value,
            stabilise_dc=self.dc.value,
            dead_at=dead_at and abs(dead_at),
        )

    def draw(self) -> h.Node:
        return [
            row(self.luck),
            grid(self.dc, self.dead_at),
            stand_in("Lionheart gives none of these figures."),
        ]
