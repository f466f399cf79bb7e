"""Count the uses of a creature's power, each with a tracker of its own."""

from itertools import count

from tableside.core import trackers
from tableside.core.entries import Tracker

from ..character import Character


def with_tracker(
    creature: Character, name: str, uses: int, is_daily: bool = True
) -> tuple[Character, str]:
    """Return the creature with a new, full tracker, and its name, which no other one has."""
    names = (name if number == 1 else f"{name[:70]} {number}" for number in count(1))
    free = next(name for name in names if not trackers.named(creature, name))
    tracker = Tracker(name=free, maximum=max(1, uses), left=uses, daily=is_daily)
    return creature.with_entry("trackers", tracker), free
