"""Show what is in the Buy tab's basket and what it would change, and buy it."""

import json
from collections.abc import Iterable
from itertools import islice

import htpy as h

from tableside.core.refusal import Refusal, why_not
from tableside.core.words import plural
from tableside.lima import basket as rules
from tableside.lima.advice import Change
from tableside.lima.basket import Basket, Choice
from tableside.lima.character import Character, Outcome
from tableside.lima.wares import Ware

from ..runtime import Control, Scene, Tap, action, adjustment, dialog, move, on
from ..widgets import button, dialogs

_FIELD = "basket"
_CHANGES_BESIDE_THE_LIST = 40
"""The basket's own dialog has any more."""


def of(scene: Scene) -> Basket:
    """Return the basket of the tab on show, which is kept with what is typed on it."""
    kept = json.loads(scene.session.fields.get(_FIELD, "[]"))
    return rules.fill(scene.character(Character), (_choice(*choice) for choice in kept))


def _choice(figure: str, avoiding: Iterable[Ware]) -> Choice:
    return Choice(figure, tuple(map(Ware._make, avoiding)))


def _keep(tap: Tap, choices: Iterable[Choice]) -> None:
    tap.session.fields[_FIELD] = json.dumps(list(choices))


def aside(basket: Basket) -> h.Element:
    """Draw the basket beside the list. On a narrow screen only its last row shows."""
    count = len(basket.lines)
    return h.aside(".basket", aria_label="Basket")[
        h.h2["Basket"],
        h.div(".contents")[_contents(basket, _CHANGES_BESIDE_THE_LIST)],
        h.footer[
            button(
                f"{count} in the basket" if count else "Empty basket",
                on(review),
                "plain grow",
                "chevron-right",
                note=_rest(basket),
            ),
            button(
                _price(basket), _buying(basket), "primary", off=bool(why_not(rules.afford, basket))
            ),
        ],
    ]


@dialog
def review(scene: Scene) -> h.Node:
    """Draw the whole basket, as a dialog."""
    basket = of(scene)
    return dialogs.frame(
        scene,
        "Basket",
        _contents(basket),
        h.p[h.b[_rest(basket)]],
        also=bool(basket.lines) and button("Put it all back", on(empty), "plain"),
        submit=(_price(basket), _buying(basket)) if basket.lines else None,
    )


def _price(basket: Basket) -> str:
    return f"Buy for {basket.cost} SP" if basket.lines else "Buy"


def _buying(basket: Basket) -> Control:
    return on(buy, basket.cost).costing(basket.cost)


def _rest(basket: Basket) -> str:
    """Say how many SP the basket would leave, or how many it lacks."""
    if basket.sp_left < 0:
        return f"{-basket.sp_left} SP short"
    return f"{basket.sp_left} SP left, or {plural(basket.rerolls_left, 'reroll')}"


def _contents(basket: Basket, most: int | None = None) -> h.Node:
    """Draw what is in the basket, and at `most` so many of the numbers that it moves."""
    if not basket.lines:
        return h.p(".hint")["Tap a price to try it here. Nothing is spent until you buy."]
    lines = [
        h.li[
            h.span(".grow")[", ".join(upgrade.buys), " ", h.small[f"for {upgrade.improves}"]],
            h.span[f"{upgrade.cost} SP"],
            button(f"Put back {', '.join(upgrade.buys)}", on(put_back, place), "plain icon", "x"),
        ]
        for place, (_, upgrade) in enumerate(basket.lines)
    ]
    changes = basket.changes()
    return [
        h.ul(".list")[lines],
        before_and_after(islice(changes, most)),
        any(changes) and button("Show all that changes", on(review), "plain"),
    ]


def before_and_after(changes: Iterable[Change]) -> h.Node:
    """Draw the numbers that the hero uses as a list, and the lesser ones as small print."""
    changes = list(changes)
    lesser = [str(change) for change in changes if change.figure.group == "lesser"]
    lines = [
        h.li[
            h.span[figure.label],
            " ",
            h.span[f"{before} → ", h.b[after]],
        ]
        for figure, before, after in changes
        if figure.group != "lesser"
    ]
    return h.div(".moves")[h.ul[lines], h.p(".hint")[[[h.span[text], " "] for text in lesser]]]


@action
def add(tap: Tap, figure: str, avoiding: tuple[Ware, ...] = ()) -> None:
    """Put a number's next step in the basket, by the cheapest way that is not in `avoiding`."""
    fuller = rules.add(of(tap), _choice(figure, avoiding))
    _keep(tap, fuller.choices)
    tap.say(f"In the basket: {fuller.lines[-1][1].change}. {_rest(fuller)}.")
    tap.hide_toast()


@adjustment
def put_back(tap: Tap, place: int) -> None:
    """Take one upgrade out of the basket."""
    _keep(tap, (choice for index, choice in enumerate(of(tap).choices) if index != place))


@action
def empty(tap: Tap) -> None:
    """Empty the basket."""
    tap.forget(_FIELD)


@move
def buy(character: Character, tap: Tap, shown: int) -> Outcome:
    """Buy the basket, unless its price is no longer the one `shown`."""
    basket = of(tap)
    if basket.cost != shown:  # the sheet has changed in another tab
        raise Refusal(f"The basket now costs {basket.cost} SP.")
    bought = rules.buy(basket)
    tap.forget(_FIELD)
    return bought
