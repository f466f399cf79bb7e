"""Describe what a hero has to spend in a fight."""

from typing import NamedTuple


class Reserves(NamedTuple):
    """Hold each pool as it stands and when rested. Magic is PE, or spell slots by their levels."""

    hp: int
    most_hp: int
    magic: int = 0
    most_magic: int = 0  # 0 for someone with nothing to spend it on
    most_uses: int = 0  # daily uses that are spent singly, in a game that weighs them as magic
