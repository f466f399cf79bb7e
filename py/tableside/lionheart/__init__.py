"""Lionheart, from Labyrinths & Liontaurs: d20, with bad ability rolls repaid in luck (LP)."""

from . import attacking, weapons
from .character import Character
from .creation import point_maximum
from .game import GAME
from .points import daily_regain
from .sheet.protection import damage_taken
from .sheet.totals import statistic
from .stacking import Adjustment, stack
from .stat_blocks import reading
from .weapons import attacks

__all__ = [
    "GAME",
    "Adjustment",
    "Character",
    "attacking",
    "attacks",
    "daily_regain",
    "damage_taken",
    "point_maximum",
    "read_stat_block",
    "stack",
    "statistic",
    "weapons",
]


def read_stat_block(text: str) -> "reading.StatBlock":
    """Makes an enemy of a Pathfinder-style stat block. Anything else raises a `ValueError`."""
    return reading.read(text)
