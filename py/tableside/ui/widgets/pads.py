"""Entering amounts with one hand."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from tableside import dice
from tableside.core.limits import Between
from tableside.core.thrown import working_of

from ..controls import adjustment, on
from ..form import Form
from ..scene import Scene, Tap
from . import dialogs, fields
from .basics import button

MOST_DIGITS = 5


class Hit(NamedTuple):
    amounts: dict[str, int]
    working: str


@lru_cache(maxsize=30)
def number_keys(action: Callable[..., object], field: str, numbers: range) -> Markup:
    """A button for each number, which hands it to `action` as `field`."""
    keys = [button(str(number), on(action, **{field: number}), "key") for number in numbers]
    return Markup(h.div(".numbers")[keys])


def amount_dialog(
    scene: Scene, title: str, state: str, verb: str, action: Callable[..., object], step: int = 1
) -> h.Element:
    """Twenty common amounts that apply at a tap, and a field for any other."""
    return dialogs.frame(
        scene,
        title,
        h.p(".hint")[state],
        number_keys(action, "amount", range(step, 20 * step + 1, step)),
        fields.text(
            scene.form, "Another amount", "amount", placeholder="25, 5+3 or 2d8+3", keys="text"
        ),
        submit=(verb, on(action)),
    )


@adjustment
def press(tap: Tap) -> None:
    name, key = f"hit:{tap.form['type']}", tap.form["_key"]
    typed = tap.form.get(name, "")
    typed = {"back": typed[:-1], "clear": ""}.get(key, typed + key)
    tap.session.front[name] = typed.lstrip("0")[:MOST_DIGITS] if typed.isdecimal() else typed


def hit_pad(form: Form, types: Sequence[str]) -> h.Element:
    """A keypad that fills in the amount of whichever type of damage is chosen."""
    chosen = form.setdefault("type", types[0])
    chips = [
        button(
            kind.capitalize(),
            on(fields.fill, type=kind),
            "type",
            note=form.get(f"hit:{kind}", "")[:8],
            pressed=kind == chosen,
        )
        for kind in types
    ]
    keys = [button(digit, on(press, _key=digit).repeating(), "key") for digit in "123456789"]
    return h.div(".pad")[
        h.div(".types", role="group", aria_label="Type of damage")[chips]
        if len(types) > 1
        else None,
        len(types) > 1 and h.p(".hint")["Tap a type, then its amount. A hit can have several."],
        fields.text(
            form,
            f"{chosen.capitalize()} damage",
            f"hit:{chosen}",
            placeholder="0, 5+3 or 2d8+3",
            keys="text",
        ),
        h.div(".keypad")[
            keys,
            button("Clear", on(press, _key="clear").repeating()),
            button("0", on(press, _key="0").repeating(), "key"),
            button("Backspace", on(press, _key="back").repeating(), "icon", "delete"),
        ],
    ]


def hit(form: Form, roller: dice.Roller | None = None) -> Hit:
    """Reads the keypad. A type written after an amount wins. A preview passes no roller."""
    amounts: Counter[str] = Counter()
    rolls = []
    for kind in (kind for kind in form.ticked("hit") if form.text(f"hit:{kind}")):
        rolls.append(dice.roll(form.dice(f"hit:{kind}", "Damage"), roller or dice.Given([])))
        for label, amount in dice.label_totals(rolls[-1]).items():
            amounts[label or kind] += max(0, amount) if rolls[-1].dice else amount
    Between(0, 10**MOST_DIGITS - 1)("Damage", amounts)
    return Hit(dict(+amounts), working_of(rolls))
