"""One device owns a character. Others hold a dated copy, and what they do to it waits as slips."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, Self

from .limits import Amount, Between, Checked, Id, Most, Name, Sentence, Text, Time, each_id

MOST_WAITING = 200
MOST_SETTLED = 30
MOST_TAKEN = 300
"""Above MOST_WAITING, so that no slip is forgotten while another from its code is new."""

Kind = Literal[
    "award", "hit", "wound", "healing", "temporary HP", "effect", "effect ends",
    "item", "item lost", "coins", "rest", "hint", "refund",
]  # fmt: skip
Manner = Literal["halved", "bypassed", "new day", "same day"]


@dataclass(frozen=True, kw_only=True)
class Supply(Checked):
    """The tracker that an effect or a weapon spends, for an owner who lacks it."""

    name: Name
    maximum: Amount
    daily: bool = False


@dataclass(frozen=True, kw_only=True)
class Slip(Checked):
    """What was done, before the character's own defences or limits had their say."""

    id: Id = ""  # given as it is saved; later slips sort later
    kind: Kind
    amount: Amount = 0
    words: Sentence = ""  # a reason, or the name of an effect or item
    amounts: Annotated[Mapping[str, int], Most(30), Between(-(10**9), 10**9)] = field(
        default_factory=dict
    )
    manner: Annotated[tuple[Manner, ...], Most(2)] = ()
    thing: Mapping[str, Any] = field(default_factory=dict)
    """An effect or an item, as a save holds it."""
    spends: Supply | None = None

    def check(self) -> None:
        for name in self.amounts:
            Text(80)("A type of damage or coin", name)
        if self.thing:
            Text(60_000)("What a slip carries", json.dumps(self.thing, ensure_ascii=False))


@dataclass(frozen=True, kw_only=True)
class Copy(Checked):
    at: Time  # when it was shared, by the owner's clock
    received: Time = 0  # 0 while it is still in its code
    digest: Annotated[int, Between(0, 2**32)] = 0  # of the character as they were shared
    edited: bool = False  # in a way that no slip carries
    waiting: Annotated[tuple[Slip, ...], Most(MOST_WAITING)] = ()
    settled: Annotated[tuple[Slip, ...], Most(MOST_SETTLED)] = ()
    """The latest that the owner took. One that they then undo waits again."""


@dataclass(frozen=True, kw_only=True)
class Shared(Checked):
    """What a character holds only because they can be on several devices."""

    copy: Copy | None = None  # None on the device that owns them
    slips_taken: Annotated[tuple[str, ...], Most(MOST_TAKEN), each_id] = ()
    """The ids of the latest slips whose changes are in these facts, in order."""

    def unshared(self) -> Self:
        """As a model for others, who owe nothing to any device."""
        return replace(self, copy=None, slips_taken=())
