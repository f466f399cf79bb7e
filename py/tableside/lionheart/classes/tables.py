"""Look up a starter class's table without making a hero."""

from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.words import folded
from tableside.library import starters

from ..character import MAX_LEVEL
from ..magic import books


def spell_slots(class_name: str, level: int, score: int) -> tuple[int, ...]:
    """Return a starter class's slots at a class level and a casting score."""
    Between(1, MAX_LEVEL)("The level", level)
    for name, data in starters.of_kind("lionheart", "class").items():
        if folded(name) == folded(class_name):
            return books.slots(data["rules"].get("slots", ()), level, score)
    raise Refusal(f"“{class_name[:40]}” is not one of the starter classes.")
