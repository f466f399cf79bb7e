"""Define copies and rewards.

One device owns a character; what others give them waits as rewards.
"""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

from .limits import Amount, Checked, Count, Id, Name, Sentence, Text, Time
from .refusal import Refusal

RewardKind = Literal["award", "correction", "item", "coins", "refund", "level", "grant", "note"]
"""A correction is of SP, and a grant is of a level that its player has yet to take.

A note is a fight reward of format 2, to be entered by hand.
"""

Thing = Mapping[str, Any]
"""An item or a level, as a save holds it."""

_RECEIPT = re.compile(r"[0-9a-z]{1,32}(\.[0-9]{1,7})?")


@dataclass(frozen=True, kw_only=True)
class Supply(Checked):
    """Describe the tracker that a weapon spends, for an owner who lacks it."""

    name: Name
    maximum: Amount
    daily: bool = False


@dataclass(frozen=True, kw_only=True)
class Reward(Checked):
    """Represent something given, or for a negative amount taken away.

    One id always means the same.
    """

    id: Id = ""  # given as it is saved
    turn: Count = 0
    """How often it has been undone or redone since it was shown. The highest turn counts."""
    kind: RewardKind
    amount: int = 0  # SP, LP, coins or items, or the number of a level
    words: Sentence = ""  # a reason, or the name of an item, coin or class
    thing: Thing = field(default_factory=dict)
    was: Thing = field(default_factory=dict)
    """What `thing` replaces, if it is a change to something that they have."""
    spends: Supply | None = None

    def check(self) -> None:
        """Refuse an item or a level that is too large to send."""
        for thing in filter(None, [self.thing, self.was]):
            Text(60_000)("What a slip carries", json.dumps(thing, ensure_ascii=False))

    @property
    def is_undone(self) -> bool:
        """Tell whether the reward stands undone at this turn."""
        return bool(self.turn % 2)

    def reversed(self) -> Self:
        """Return the reward that takes this one back."""
        if self.was:
            return replace(self, thing=self.was, was=self.thing)
        return replace(self, amount=-self.amount)


def latest(rewards: Iterable[Reward]) -> dict[str, Reward]:
    """Return each reward at its highest turn, by id."""
    found: dict[str, Reward] = {}
    for reward in rewards:
        if reward.id not in found or reward.turn > found[reward.id].turn:
            found[reward.id] = reward
    return found


@dataclass(frozen=True, kw_only=True)
class Copy(Checked):
    """Mark a character as a copy of another device's, and hold the rewards given to them."""

    at: Time  # when it was shared, by the owner's clock
    received: Time = 0  # 0 while it is still in its code
    relayed: bool = False  # in a code that was made from a copy, and not by the owner
    updates: Count = 0  # so that undoing an import is not mistaken for undoing a gift
    edited: bool = False  # in a way that is neither a reward nor the tally of a fight
    waiting: tuple[Reward, ...] = ()
    settled: tuple[Reward, ...] = ()
    """What the owner has taken. One that they lose, to undo or an old backup, waits again."""
    archive: Annotated[str, Text(500_000)] = ""
    """The older of those, which transfer/archive.py keeps small."""

    @property
    def rewards(self) -> dict[str, Reward]:
        """Return the latest turn of each waiting or settled reward that is not archived, by id."""
        return latest((*self.settled, *self.waiting))

    def with_new_rewards(self, rewards: Iterable[Reward]) -> Self:
        """Add to those waiting any of `rewards` that are new, or at a later turn."""
        known = self.rewards
        news = [s for s in rewards if s.id not in known or s.turn > known[s.id].turn]
        return replace(self, waiting=(*latest((*self.waiting, *news)).values(),)) if news else self


def _receipts(label: str, receipts: tuple[str, ...]) -> None:
    if not all(map(_RECEIPT.fullmatch, receipts)):
        raise Refusal(f"{label} must each be a slip’s id, with or without its turn after a dot.")


@dataclass(frozen=True, kw_only=True)
class Shared(Checked):
    """Hold what a character holds only because they can be on several devices."""

    copy: Copy | None = None  # None on the device that owns them
    version: Count = field(default=0, compare=False)
    """How often their owner had shared them, when they came to this device."""
    slips_taken: Annotated[tuple[str, ...], _receipts] = ()
    """A receipt for every reward that these facts take account of."""

    def unshared(self) -> Self:
        """Return this character as no one's copy, with no version or receipts."""
        return replace(self, copy=None, version=0, slips_taken=())
