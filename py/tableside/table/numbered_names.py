"""Numbered names, and the like creatures that they mark."""

import re
from collections.abc import Hashable, Sequence

from tableside.core.character import Character
from tableside.core.words import folded

LONGEST_STEM = 72  # leaves room in a name for its number


def numbered(name: str) -> tuple[str, int]:
    """What comes before a name's number, and the number, which is 0 if it has none."""
    found = re.fullmatch("(.* #?)([1-9][0-9]{0,5})", name)
    return (found[1], int(found[2])) if found else (f"{name[:LONGEST_STEM]} ", 0)


def unnumbered(name: str) -> str:
    stem, number = numbered(name)
    return stem.rstrip(" #") if number else name


def arrivals(names: Sequence[str], where: str = "") -> str:
    who = f"{names[0]} appears" if len(names) == 1 else f"{names[0]} to {names[-1]} appear"
    return f"{who} {where}".strip() + "."


def kind_of(character: Character) -> Hashable:
    """The same for NPCs of one side whose names differ only by a number."""
    if not character.is_npc:
        return character.id
    return character.game, character.role, folded(numbered(character.name)[0])
