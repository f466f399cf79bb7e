"""Coins. LiMa's text has none, so these are a stand-in."""

from dataclasses import replace

from tableside.core.coins import Denomination, counted
from tableside.core.refusal import Refusal

from .character import Character, Outcome


def add_coins(character: Character, coin: Denomination, amount: int) -> Outcome:
    """Gains coins, or pays them for a negative `amount`."""
    name, held = character.name, character.coins.get(coin, 0)
    if not amount:
        raise Refusal("Say how many coins.")
    if held + amount < 0:
        raise Refusal(f"That needs {-amount:,} {coin}; {name} has {held:,}.")
    coins = {kind: n for kind, n in {**character.coins, coin: held + amount}.items() if n}
    deed = f"{'gains' if amount > 0 else 'pays'} {abs(amount):,} {coin}"
    told = f"{name} {deed}, and has {counted(coins) or 'no coins'}."
    return Outcome(replace(character, coins=coins), told)
