"""Coins and items, before they are anyone's."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from tableside.core.coins import Denomination, counted
from tableside.core.limits import Between, Checked, Most, Text
from tableside.core.words import listed


@dataclass(frozen=True, kw_only=True)
class Treasure(Checked):
    coins: Annotated[Mapping[Denomination, int], Between(0, 10**9, "Coins")] = field(
        default_factory=dict
    )
    items: Annotated[Mapping[str, int], Most(500), Between(1, 10**6, "The number")] = field(
        default_factory=dict
    )
    """How many of each name. One that the library has brings its numbers when it is given."""

    def check(self) -> None:
        for name in self.items:
            Text(80, required=True)("An item’s name", name)

    def __bool__(self) -> bool:
        return bool(self.items) or any(self.coins.values())

    def __add__(self, other: "Treasure") -> "Treasure":
        return Treasure(
            coins=dict(Counter(self.coins) + Counter(other.coins)),
            items=dict(Counter(self.items) + Counter(other.items)),
        )

    @property
    def told(self) -> str:
        coins = [counted({coin: amount}) for coin, amount in self.coins.items() if amount]
        return listed([*coins, *(several(name, n) for name, n in self.items.items())])


def several(name: str, count: int) -> str:
    return name if count == 1 else f"{count} × {name}"
