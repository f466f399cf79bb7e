"""LiMa, the point-buy game of LiMaWiki."""

from .character import Character
from .damage import damage_taken
from .game import GAME
from .stats import derive

__all__ = ["GAME", "Character", "damage_taken", "derive"]
