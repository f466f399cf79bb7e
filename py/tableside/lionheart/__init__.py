"""Lionheart, from Labyrinths & Liontaurs: d20, with bad ability rolls repaid in luck (LP)."""

from typing import TYPE_CHECKING

from .at_table import GAME
from .character import Character
from .creation import point_maximum
from .points import daily_regain
from .stacking import Adjustment, stack
from .totals import statistic
from .weapons import attacks

if TYPE_CHECKING:
    from .stat_blocks import StatBlock

__all__ = [
    "GAME",
    "Adjustment",
    "Character",
    "attacks",
    "daily_regain",
    "point_maximum",
    "read_stat_block",
    "stack",
    "statistic",
]


def read_stat_block(text: str) -> "StatBlock":
    """Makes an enemy of a Pathfinder-style stat block. Anything else raises a `ValueError`."""
    from . import stat_blocks  # its patterns are compiled on first use, not at start-up

    return stat_blocks.read(text)
