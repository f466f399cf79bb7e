"""Implement Lionheart, from Labyrinths & Liontaurs: d20, with bad rolls repaid in luck (LP)."""

from tableside.core.powers import Power

from . import attacking, weapons
from .character import Character
from .classes import tables
from .creation import point_maximum
from .game import GAME
from .points import daily_regain
from .sheet.protection import damage_taken
from .sheet.totals import statistic
from .stacking_rules import Adjustment, stack
from .stat_blocks import reader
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
    "powers",
    "read_stat_block",
    "spell_slots",
    "stack",
    "statistic",
    "weapons",
]


def powers(character: Character) -> list[Power]:
    """Return the spells, items and special attacks that are ready, and those that a hit offers.

    Each has a `name`, a `dc` (None if it has no save) and `uses` (None if it is at will).
    """
    return list(GAME.powers(character))


def read_stat_block(text: str) -> "reader.StatBlock":
    """Make an enemy of a Pathfinder-style stat block. Anything else raises a `ValueError`."""
    return reader.read(text)


def spell_slots(class_name: str, level: int, score: int) -> tuple[int, ...]:
    """Return a starter class's slots at a casting score.

    They run from spell level 1 up, with no trailing zeros.
    """
    return tables.spell_slots(class_name, level, score)
