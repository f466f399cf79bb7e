"""The coins that treasure is counted in."""

from collections.abc import Mapping
from typing import Literal

from .refusal import Refusal
from .words import listed

Denomination = Literal["pp", "gp", "sp", "cp"]

METALS: Mapping[Denomination, str] = {
    "pp": "Platinum",
    "gp": "Gold",
    "sp": "Silver",
    "cp": "Copper",
}


def denomination(name: str) -> Denomination:
    for coin in METALS:
        if coin == name:
            return coin
    raise Refusal(f"“{name}” is not a coin.")


def counted(coins: Mapping[Denomination, int]) -> str:
    """Such as "15 gp and 3 sp", or "" for none."""
    return listed(f"{coins[coin]:,} {coin}" for coin in METALS if coins.get(coin))
