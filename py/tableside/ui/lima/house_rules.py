"""Ask for LiMa's house rules."""

from dataclasses import replace

import htpy as h

from tableside.lima.character import HouseRules

from .. import games
from ..runtime import Typed
from ..widgets import Number, Tick, grid, row, stand_in


class HouseRulesForm(games.HouseRulesForm[HouseRules]):
    """Ask for each of LiMa's house rules."""

    def __init__(self, typed: Typed, saved: HouseRules) -> None:
        self.saved = saved
        self.pe = Number(
            typed,
            "PE a sleep, per WIL",
            saved.pe_per_willpower,
            hint="The original says both 20 and 30.",
        )
        self.resistance = Number(typed, "SP for a resistance", saved.resistance_price)
        self.level = Number(typed, "SP for a level", saved.level_price)
        self.once = Tick(
            typed, "Magic defense applies once a hit, not to each type", saved.magic_defense_once
        )

    def rules(self) -> HouseRules:
        return replace(
            self.saved,
            pe_per_willpower=self.pe.value,
            resistance_price=self.resistance.value,
            level_price=self.level.value,
            magic_defense_once=self.once.value,
        )

    def draw(self) -> h.Node:
        return [
            grid(self.pe, self.resistance, self.level),
            stand_in("LiMa gives no price for a level of a skill, spell or ability."),
            row(self.once),
        ]
