"""What many fights came to."""

from collections.abc import Mapping
from typing import NamedTuple

from tableside.table import costs

BARS = 20
DEADLY = 1 / 4
"""The chance of losing from which a fight is called deadly."""


def percent(share: float) -> int:
    """Rounded down, so that it has the grade of the share."""
    return int(share * 100)


class Risk(NamedTuple):
    name: str
    falls: float
    dies: float
    is_down: bool = False  # already


class Forecast(NamedTuple):
    """Chances and shares are from 0 to 1. Allies fight, but only heroes are counted."""

    fights: int
    wins: float
    losses: float
    """The rest are draws."""
    anyone_falls: float
    rounds: float
    hp_used: float
    magic: Mapping[str, float]
    """The share used of each game's, such as "PE"."""
    spread: tuple[float, ...]
    """The chance of each twentieth of HP used."""
    risks: tuple[Risk, ...]
    unplayed: Mapping[str, tuple[str, ...]]
    """What was left out, under its owner's name."""
    with_luck: "Forecast | None" = None
    """The same if heroes spend LP and SP. None if they have none."""

    @property
    def magic_used(self) -> float:
        return max(self.magic.values(), default=0)

    @property
    def grade(self) -> costs.Grade:
        return costs.grade(self.hp_used, self.magic_used)

    @property
    def foreseen(self) -> costs.ForecastCost:
        """Enough to set beside what the fight then costs."""
        magic = {name: percent(share) for name, share in self.magic.items() if percent(share)}
        cost = costs.Cost(hp=percent(self.hp_used), magic=magic)
        return costs.ForecastCost(
            cost=cost, rounds=max(1, round(self.rounds)), is_deadly=self.is_deadly
        )

    @property
    def is_deadly(self) -> bool:
        return self.losses >= DEADLY
