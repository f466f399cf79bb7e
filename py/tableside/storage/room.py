"""Measure how full this device's storage is."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

LEAST = 2_500_000
"""The letters that Safari holds. Other browsers hold about twice as many."""

TIGHT = 0.8

_PARTS = {
    "character": "Characters",
    "log": "Logs",
    "kept": "Library",
    "pack": "Library",
    "entry": "Library",
    "encounters": "Library",
    "journal": "Journal",
    "": "Other sites at this address",
}
_GIVE_WAY = ("step", "done", "undone", "picture")


class Room(NamedTuple):
    """Describe how much storage is used, and by what."""

    parts: list[tuple[str, float]]
    """The largest first. Their shares add up to `used`, or to 1 where a browser holds more."""
    used: float
    """A share of what Safari holds."""
    lent: float
    """What undo and the last sheet take besides. They give way when a save needs the room."""

    @property
    def is_tight(self) -> bool:
        """Tell whether storage is full enough to warn of."""
        return self.used > TIGHT


def of(sizes: Mapping[str, int]) -> Room:
    """Sum up the room used. `sizes` holds letters by the first word of their keys."""
    parts: Counter[str] = Counter()
    for word, size in sizes.items():
        if word not in _GIVE_WAY:
            parts[_PARTS.get(word, "The rest")] += size
    lent = sum(sizes.values()) - parts.total()
    shares = [(part, size / max(LEAST, parts.total())) for part, size in parts.most_common()]
    return Room(shares, parts.total() / LEAST, lent / LEAST)
