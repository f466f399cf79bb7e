"""Name, count and split coins."""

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
    """Return `name` as a kind of coin, or refuse it."""
    for coin in METALS:
        if coin == name:
            return coin
    raise Refusal(f"“{name}” is not a coin.")


def counted(coins: Mapping[Denomination, int]) -> str:
    """Describe coins, such as "15 gp and 3 sp", or return "" for none."""
    return listed(f"{coins[coin]:,} {coin}" for coin in METALS if coins.get(coin))


def split(
    coins: Mapping[Denomination, int], ways: int
) -> tuple[dict[Denomination, int], dict[Denomination, int]]:
    """Return one of so many equal shares, and the copper that is left over.

    A coin that will not go round is changed for ten of the next metal down.
    """
    share, spare = dict[Denomination, int](), 0
    for coin in METALS:
        each, spare = divmod(coins.get(coin, 0) + 10 * spare, ways)
        if each:
            share[coin] = each
    return share, {"cp": spare} if spare else {}
