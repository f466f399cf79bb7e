"""Keep treasure that waits hoard by hoard, so that two records of it can be joined."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tableside.core.limits import Checked, Count

from .treasure import Treasure

MOST_EMPTIED = 200


@dataclass(frozen=True, kw_only=True)
class Hoard(Checked):
    """Hold what is left of one find.

    An empty one is remembered, or a backup would bring it back.
    """

    left: Treasure = field(default_factory=Treasure)
    times_shared: Count = 0


Hoards = Mapping[str, Hoard]
"""By an id that is the same in every backup."""


def total(hoards: Hoards) -> Treasure:
    """Add up what is left of every hoard."""
    return sum((hoard.left for hoard in hoards.values() if hoard.left), Treasure())


def leaving(hoards: Hoards, left: Treasure) -> Hoards:
    """Return the hoards once all but `left` is given. Change goes to the last that was drawn on."""
    rests = {}
    for id, hoard in hoards.items():
        if hoard.left:
            rests[id] = hoard.left - (hoard.left - left)
            left -= hoard.left
    drawn_on = [id for id, rest in rests.items() if hoards[id].left - rest]
    if left and rests:
        last = (drawn_on or [*rests])[-1]
        rests[last] += left
        drawn_on.append(last)
    after = {id: Hoard(left=rests[id], times_shared=hoards[id].times_shared + 1) for id in drawn_on}
    return _without_oldest_emptied({**hoards, **after})


def joined(first: Hoards, second: Hoards, *, by_latest: bool) -> Hoards:
    """Return every hoard once. One that both have is as in `first`, or else as last shared."""
    later = {
        id: hoard
        for id, hoard in second.items()
        if id not in first or (by_latest and hoard.times_shared > first[id].times_shared)
    }
    return _without_oldest_emptied({**first, **later})


def _without_oldest_emptied(hoards: Hoards) -> Hoards:
    forgotten = sorted(id for id, hoard in hoards.items() if not hoard.left)[:-MOST_EMPTIED]
    return {id: hoard for id, hoard in hoards.items() if id not in forgotten}
