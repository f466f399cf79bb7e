"""Implement LiMa, the point-buy game of LiMaWiki."""

from . import advice
from .character import Character
from .damage import damage_taken
from .game import GAME
from .stats import derive

__all__ = ["GAME", "Character", "damage_taken", "derive", "upgrades"]


def upgrades(hero: Character) -> "list[advice.Upgrade]":
    """Return the cheapest way to the next step of each number that a hero uses."""
    return advice.upgrades(hero)
