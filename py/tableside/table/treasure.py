"""Hold coins and items that are no one's yet, hoard by hoard, and share them out."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from tableside.core import items, keyed
from tableside.core.character import Character, Outcome
from tableside.core.coins import METALS, Denomination, counted, split
from tableside.core.game import game_of
from tableside.core.limits import Between, Checked, Count, Most, Text
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from .party import Party

MOST_EMPTIED = 200
Supplier = Callable[[Character, str], Outcome[Character] | None]
"""Gives someone the library's item of a name, as treasure, if it has one."""


@dataclass(frozen=True, kw_only=True)
class Treasure(Checked):
    """Hold coins, and items by name."""

    coins: Annotated[Mapping[Denomination, int], Between(0, 10**9, "Coins")] = field(
        default_factory=dict
    )
    items: Annotated[Mapping[str, int], Most(500), Between(1, 10**6, "The number")] = field(
        default_factory=dict
    )
    """How many of each name. One that the library has brings its numbers when it is given."""

    def check(self) -> None:
        """Refuse an item's name that is empty or too long."""
        for name in self.items:
            Text(80, required=True)("An item’s name", name)

    def __bool__(self) -> bool:
        return bool(self.items) or any(self.coins.values())

    def __add__(self, other: "Treasure") -> "Treasure":
        return Treasure(
            coins=dict(Counter(self.coins) + Counter(other.coins)),
            items=dict(Counter(self.items) + Counter(other.items)),
        )

    def __sub__(self, other: "Treasure") -> "Treasure":
        """Return what this has that `other` lacks."""
        return Treasure(
            coins=dict(Counter(self.coins) - Counter(other.coins)),
            items=dict(Counter(self.items) - Counter(other.items)),
        )

    @property
    def told(self) -> str:
        """List the coins and items in words."""
        coins = [counted({coin: self.coins[coin]}) for coin in METALS if self.coins.get(coin)]
        return listed([*coins, *(several(name, n) for name, n in self.items.items())])


def several(name: str, count: int) -> str:
    """Write a name with its count, such as "3 × Dagger", or alone for one."""
    return name if count == 1 else f"{count} × {name}"


class Shares(NamedTuple):
    """Hold what came of sharing treasure out."""

    party: Party
    told: str  # who got what
    left: Treasure


def share_out(
    party: Party,
    treasure: Treasure,
    sharers: Sequence[str],
    takers: Mapping[str, Sequence[str]],
    supply: Supplier,
) -> Shares:
    """Split the coins evenly among `sharers`, and deal each item to its `takers` in turn.

    An item with no takers is left. A player on paper has a share, which is only told.
    """
    if not treasure:
        raise Refusal("Enter some coins or an item first.")
    if any(treasure.coins.values()) and not sharers:
        raise Refusal("Choose who shares the coins.")
    told = []
    share, spare = split(treasure.coins, len(sharers) or 1)
    for coin, amount in share.items():
        heroes = party.among(sharers)
        party = party.after(*(items.add_coins(c, coin, amount) for c in heroes))
    if share:
        each = " each" if len(sharers) > 1 else ""
        told.append(f"{counted(share)}{each} to {listed(map(party.name, sharers))}.")
    for name, count in treasure.items.items():
        ids = takers[name][:count]
        for place, id in enumerate(ids):
            theirs = len(range(place, count, len(ids)))
            party = party.after(*(_hand_over(c, name, theirs, supply) for c in party.among([id])))
            told.append(f"{several(name, theirs)} to {party.name(id)}.")
    untaken = {name: count for name, count in treasure.items.items() if not takers[name]}
    return Shares(party, " ".join(told), Treasure(coins=spare, items=untaken))


def _hand_over(hero: Character, name: str, count: int, supply: Supplier) -> Outcome[Character]:
    if held := keyed.named(hero.items, name):
        return items.receive_more(hero, held.key, count)
    rules = game_of(hero)
    item = rules.item_called(name) or rules.kinds["item"](name=name)
    first = supply(hero, name) or rules.put_item(hero, item.as_treasure())
    if count == 1:
        return first
    new = first.character.items[-1]
    rest = items.count(first.character, new.key, new.quantity * (count - 1))
    return first.then(rest).retold(f"{hero.name} gains {several(name, count)}.")


@dataclass(frozen=True, kw_only=True)
class Hoard(Checked):
    """Hold what is left of one find.

    An empty one is remembered, or a backup would bring it back.
    """

    left: Treasure = field(default_factory=Treasure)
    times_shared: Count = 0


Hoards = Mapping[str, Hoard]
"""By an id that is the same in every backup."""


def hoards_total(hoards: Hoards) -> Treasure:
    """Add up what is left of every hoard."""
    return sum((hoard.left for hoard in hoards.values() if hoard.left), Treasure())


def hoards_leaving(hoards: Hoards, left: Treasure) -> Hoards:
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


def joined_hoards(first: Hoards, second: Hoards, *, by_latest: bool) -> Hoards:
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
