"""Lionheart, from Labyrinths & Liontaurs: d20, with bad ability rolls repaid in luck (LP)."""

from .at_table import GAME
from .character import Character
from .creation import point_maximum
from .points import daily_regain
from .stacking import Adjustment, stack
from .totals import statistic
from .weapons import attacks

__all__ = [
    "GAME",
    "Adjustment",
    "Character",
    "attacks",
    "daily_regain",
    "point_maximum",
    "stack",
    "statistic",
]
