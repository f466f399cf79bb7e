"""Draw the Gear tab: weapons, armour and other items, coins, and gear kept as plain text."""

import htpy as h

from tableside.core import items
from tableside.core.coins import METALS, Denomination
from tableside.core.words import plural, signed
from tableside.lionheart import weapons
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.magic import consumables

from ...parts.sheet import autosave
from ...parts.sheet.gear import line, worn
from ...runtime import Scene, Tap, Typed, adjusting_move, character_dialog, move, on
from ...widgets import Number, button, dialogs, panel
from ..magic import spells
from .item_form import edit
from .picks import add_button


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Gear tab."""
    lines = [
        line(character, item, on(edit, item.key), _facts(character, item))
        for item in character.items
    ]
    return [
        character.is_brief and spells.potions(character),  # its Play has no room for them
        panel(
            f"Items: {items.pounds(items.load(character))}" if lines else "Items",
            h.div(".row.adding")[
                not character.is_brief and [add_button("weapon"), add_button("armour")],
                button("Add an item", on(edit), "plain", "plus"),
            ],
            h.ul(".list")[lines],
            worn(character, lambda key: on(wear, key)),
        ),
        h.div(".columns")[
            panel("Coins", h.div(".scores")[[_coin(character, coin) for coin in METALS]]),
            h.div(".panel")[autosave.area(scene.typed, character, "gear", 6)],
        ],
    ]


def _facts(character: Character, item: Item) -> list[str]:
    """Return what an item's row says of it."""
    penalty = item.armour.check_penalty if item.armour else 0
    return [
        weapons.figures(character, item) if item.weapon else "",
        f"{signed(-penalty)} Str and Dex skills" if penalty else "",
        "" if item.charges is None else plural(consumables.uses_left(item), "charge"),
        item.text if len(item.text) < 80 else f"{item.text[:78]}…",
    ]


@adjusting_move
def wear(character: Character, tap: Tap, key: int) -> Outcome:
    """Put an item on, or take it off."""
    return items.wear_or_remove(character, key)


def _coin(character: Character, coin: Denomination) -> h.Node:
    return button(f"{character.coins.get(coin, 0):,} {coin}", on(coin_form, coin))


def _how_many(typed: Typed) -> Number:
    return Number(typed, "How many", called="The number of coins")


@character_dialog
def coin_form(character: Character, scene: Scene, coin: Denomination) -> h.Node:
    """Draw the form for paying or gaining one kind of coin."""
    held = character.coins.get(coin, 0)
    return dialogs.frame(
        scene,
        f"{held:,} {coin}",
        _how_many(scene.typed),
        also=button("Pay", on(add_coins, coin, -1)),
        submit=("Gain", on(add_coins, coin, 1)),
    )


@move
def add_coins(character: Character, tap: Tap, coin: Denomination, sign: int) -> Outcome:
    """Gain the coins that are typed, or with a `sign` of -1 pay them."""
    return items.add_coins(character, coin, sign * _how_many(tap.typed).value)
