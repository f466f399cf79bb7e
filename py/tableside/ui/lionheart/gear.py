"""The gear tab: weapons, armour and other items, coins, and gear kept as plain text."""

import htpy as h

from tableside.core import items, keyed
from tableside.lionheart import armoury, gear
from tableside.lionheart.belongings import Item
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.terms import COINS, Coin

from ..parts import writing
from ..parts.gear import line
from ..runtime import Scene, Tap, Typed, adjusting_move, dialog, move, on
from ..widgets import Number, Radios, button, dialogs, group, panel, stand_in
from .item_form import ItemForm, Sort, figures


def tab(character: Character, scene: Scene) -> h.Node:
    lines = [line(character, item, on(edit, item.key), _facts(item)) for item in character.items]
    wearable = [
        button(item.name, on(wear, item.key), pressed=item.in_force, before="Worn: ")
        for item in character.items
        if item.supplies
    ]
    return [
        panel(
            f"Items: {items.pounds(items.load(character))}" if lines else "Items",
            h.div(".row.adding")[
                add_button("weapon"),
                add_button("armour"),
                button("Add an item", on(edit), "plain", "plus"),
            ],
            h.ul(".list")[lines],
            bool(wearable) and group("Worn, so that its modifiers count", wearable),
        ),
        h.div(".columns")[
            panel("Coins", h.div(".scores")[[_coin(character, coin) for coin in COINS]]),
            h.div(".panel")[writing.area(scene.typed, character, "gear", 6)],
        ],
    ]


def add_button(sort: Sort) -> h.Node:
    label = "Add a weapon" if sort == "weapon" else "Add armour"
    return button(label, on(offer, sort), "plain", "plus")


def _facts(item: Item) -> list[str]:
    return [
        figures(item) if item.weapon else "",
        "" if item.worn else "not worn",
        item.text if len(item.text) < 80 else f"{item.text[:78]}…",
    ]


def _enhancement(typed: Typed) -> Radios[int]:
    return Radios(typed, "Enhancement", {n: f"+{n}" if n else "None" for n in range(6)})


@dialog
def offer(scene: Scene, sort: Sort) -> h.Node:
    listed = armoury.WEAPONS if sort == "weapon" else armoury.ARMOUR | armoury.SHIELDS
    picks = [button(name, on(take, name), note=figures(item)) for name, item in listed.items()]
    return dialogs.frame(
        scene,
        "Add a weapon" if sort == "weapon" else "Add armour or a shield",
        _enhancement(scene.typed),
        h.div(".options")[picks],
        stand_in("The figures follow Pathfinder, and can be edited afterwards."),
        also=button(f"Your own {sort}", on(edit, sort=sort), "", "pencil"),
        style="wide",
    )


@move
def take(character: Character, tap: Tap, name: str) -> Outcome:
    return gear.put(character, armoury.enhanced(armoury.ALL[name], _enhancement(tap.typed).value))


def _form(typed: Typed, character: Character, key: int, sort: Sort) -> ItemForm:
    return ItemForm(typed, character, keyed.edited(character.items, key, Item(name="New")), sort)


@dialog
def edit(scene: Scene, key: int = 0, sort: Sort = "item") -> h.Node:
    form = _form(scene.typed, scene.character(Character), key, sort)
    return form.dialog(scene, on(save, key, sort))


@move
def save(character: Character, tap: Tap, key: int, sort: Sort) -> Outcome:
    return gear.put(character, _form(tap.typed, character, key, sort).item())


@adjusting_move
def wear(character: Character, tap: Tap, key: int) -> Outcome:
    return gear.wear_or_remove(character, key)


@move
def from_check(character: Character, tap: Tap, key: int) -> Outcome:
    return gear.from_check(character, key)


def _coin(character: Character, coin: Coin) -> h.Node:
    return button(f"{character.coins.get(coin, 0):,} {coin}", on(coin_form, coin))


def _how_many(typed: Typed) -> Number:
    return Number(typed, "How many", called="The number of coins")


@dialog
def coin_form(scene: Scene, coin: Coin) -> h.Node:
    held = scene.character(Character).coins.get(coin, 0)
    return dialogs.frame(
        scene,
        f"{held:,} {coin}",
        _how_many(scene.typed),
        also=button("Pay", on(add_coins, coin, -1)),
        submit=("Gain", on(add_coins, coin, 1)),
    )


@move
def add_coins(character: Character, tap: Tap, coin: Coin, sign: int) -> Outcome:
    return gear.add_coins(character, coin, sign * _how_many(tap.typed).value)
