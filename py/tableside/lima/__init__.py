"""LiMa, the point-buy game of LiMaWiki."""

from .at_table import GAME
from .character import Character
from .damage import damage_taken
from .stats import derive

__all__ = ["GAME", "Character", "damage_taken", "derive"]
