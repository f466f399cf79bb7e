"""Show the coins on a LiMa sheet, which appear only once there are some."""

import htpy as h

from tableside.core import items
from tableside.core.coins import METALS, Denomination, counted
from tableside.core.limits import positive
from tableside.lima.character import Character, Outcome

from ..runtime import Scene, Tap, Typed, dialog, move, on
from ..widgets import Number, Radios, button, dialogs, panel, stand_in


def section(character: Character) -> h.Node:
    """Draw the coins, if there are any."""
    return bool(character.coins) and panel(
        f"Coins: {counted(character.coins)}",
        stand_in("LiMa has no coins."),
        tools=button("Pay or gain", on(form), "plain", "pencil"),
    )


def _fields(typed: Typed) -> tuple[Number, Radios[Denomination]]:
    return Number(typed, "How many"), Radios(typed, "Coin", METALS, "gp")


@dialog
def form(scene: Scene) -> h.Node:
    """Draw the form for paying or gaining coins."""
    return dialogs.frame(
        scene,
        "Coins",
        _fields(scene.typed),
        also=button("Gain", on(change, 1)),
        submit=("Pay", on(change, -1)),
    )


@move
def change(character: Character, tap: Tap, sign: int) -> Outcome:
    """Gain the coins that are typed, or with a `sign` of -1 pay them."""
    amount, coin = _fields(tap.typed)
    positive("The number of coins", amount.value)
    return items.add_coins(character, coin.value, sign * amount.value)
