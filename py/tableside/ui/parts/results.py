"""The last roll, as both games show it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import SupportsFloat

import htpy as h
from markupsafe import Markup

from tableside.core.words import number

from ..controls import Action, Control, on
from ..scene import Scene
from ..widgets import dialogs, fields, pads, percent
from ..widgets.dice import die, spread


def dock(*children: h.Node) -> h.Element:
    """Beside the sheet in landscape and under it in portrait, always in view."""
    return h.aside(class_="dock", aria_label="Last roll")[children]


def waiting(advice: str) -> h.Element:
    return h.aside(class_="dock idle", aria_label="Last roll")[die(20), h.p[advice]]


def headline(
    name: str, dice: Sequence[h.Node], total: int, working: str, verdict: h.Node
) -> h.Element:
    return h.div(class_="result")[
        h.h2[name],
        spread(dice),
        h.strong(class_="total")[number(total)],
        h.div(class_="verdict")[verdict],
        h.p(class_="working")[working],
    ]


def verdict(total: int, dc: int | None, anyway: bool = False) -> h.Node:
    if dc is None:
        return None
    succeeds = anyway or total >= dc
    words = "Success" if succeeds else f"Missed by {dc - total}"
    return h.span(class_=["badge", "good" if succeeds else "bad"])[f"{words} · DC {number(dc)}"]


def dc_dialog(scene: Scene, dc: int | None, save: Action) -> h.Element:
    return dialogs.frame(
        scene,
        "DC for this roll",
        pads.number_keys(save, "dc", range(6, 26)),
        fields.number(scene.form, "Another DC", "dc", dc),
        submit=("Set the DC", on(save)),
    )


@lru_cache(maxsize=100)
def option(
    label: str, note: str, chance: SupportsFloat | None, control: Control, off: bool = False
) -> Markup:
    """A way to spend points on a roll, with its exact chance."""
    odds = None
    if chance is not None:
        words = "certain" if chance == 1 else "no chance" if chance == 0 else percent(chance)
        odds = [" ", h.b[words], h.meter(value=f"{float(chance):.3f}", aria_hidden="true")]
    styles = {"option": True, "certain": chance == 1, "hopeless": chance == 0}
    element = h.button(
        control.attributes, type="button", class_=styles, aria_disabled="true" if off else None
    )
    return Markup(element[h.span[label, " ", h.small[note]], odds])
