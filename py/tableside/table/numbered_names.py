"""Read numbered names, such as "Kobold 2", and tell like creatures by them."""

import re
from collections.abc import Hashable, Sequence

from tableside.core.character import Character
from tableside.core.words import folded

LONGEST_STEM = 72  # leaves room in a name for its number


def numbered(name: str) -> tuple[str, int]:
    """Split a name into what precedes its number, and the number, which is 0 if it has none."""
    found = re.fullmatch("(.* #?)([1-9][0-9]{0,5})", name)
    return (found[1], int(found[2])) if found else (f"{name[:LONGEST_STEM]} ", 0)


def unnumbered(name: str) -> str:
    """Return a name without its number."""
    stem, number = numbered(name)
    return stem.rstrip(" #") if number else name


def arrivals(names: Sequence[str], where: str = "") -> str:
    """Announce newcomers, such as "Kobold 1 to Kobold 3 appear."."""
    who = f"{names[0]} appears" if len(names) == 1 else f"{names[0]} to {names[-1]} appear"
    return f"{who} {where}".strip() + "."


def kind_of(character: Character) -> Hashable:
    """Return a key that NPCs of one side share if their names differ only by a number."""
    if not character.is_npc:
        return character.id
    return character.game, character.role, folded(numbered(character.name)[0])
