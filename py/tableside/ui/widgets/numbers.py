"""Draw the numbers on a sheet: tiles that roll, pools, and explanations."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from tableside.core.explained import Explained, Part
from tableside.core.words import number, signed

from ..runtime.controls import Control
from ..runtime.scene import Scene
from . import dialogs
from .basics import ROOM_FOR_A_FULL_SHEET, button, link


@lru_cache(maxsize=ROOM_FOR_A_FULL_SHEET, typed=True)
def tile(
    name: str,
    value: str,
    control: Control,
    explain: Control | None = None,
    note: str = "",
    why_not: str = "",
) -> Markup:
    """Draw a name and a number as a button. With `explain`, a side button explains the number."""
    small = why_not or note
    return Markup(
        h.div(class_="tile")[
            h.button(control.attributes, type="button", aria_disabled="true" if why_not else None)[
                h.span[name, small and [" ", h.small[small]]], " ", h.b[value]
            ],
            explain and button(f"Explain {name}", explain, "plain icon", "info"),
        ]
    )


@lru_cache(maxsize=100, typed=True)
def score(
    name: str, points: int, bonus: int, rolls: Control, explain: Control, changed: bool
) -> Markup:
    """Draw an ability or a stat: its bonus rolls, and its score explains itself."""
    return Markup(
        h.div(class_=["score", {"changed": changed}])[
            h.button(rolls.attributes, type="button")[h.span[name], " ", h.b[signed(bonus)]],
            button(str(points), explain, "plain", "info", before=f"Explain {name} "),
        ]
    )


@lru_cache(maxsize=ROOM_FOR_A_FULL_SHEET, typed=True)
def gauge(name: str, value: int, maximum: int | None, tone: str, state: str = "") -> Markup:
    """Draw a pool's name and value, with a bar if it has a maximum."""
    bar = maximum is not None and h.meter(
        value=max(0, value), max=max(1, maximum), aria_hidden="true"
    )
    return Markup(
        h.span(class_=["gauge", tone], data_pool=str(value))[
            h.span(class_="name")[name, state and [" ", h.em[state]]],
            " ",
            h.span(class_="amount")[h.b[number(value)], maximum is not None and f" / {maximum}"],
            bar,
        ]
    )


class PoolGauge(NamedTuple):
    """Hold a number that stays in view, the dialog that explains it, and what goes under it."""

    shown: Markup
    explain: Control
    under: Markup


def pool(shown: Markup, explain: Control, tone: str, *buttons: Markup) -> PoolGauge:
    """Put a gauge together with its buttons, for `pools` to draw."""
    return PoolGauge(shown, explain, Markup(h.div(class_=["pool", tone])[buttons]))


@lru_cache(maxsize=50)
def pools(*each: PoolGauge, beside: Markup | None = None) -> Markup:
    """Draw the gauges and their buttons as two rows, so that the first can be pinned by itself."""
    vitals = [h.button(p.explain.attributes, type="button", class_="plain")[p.shown] for p in each]
    keys = h.div(class_="pools")[(p.under for p in each)]
    return Markup(
        h.fragment[h.div(class_=["vitals", {"shielded": bool(beside)}])[vitals, beside], keys]
    )


def working(parts: Iterable[Part]) -> str:
    """Write the parts that count on one line, such as "Dex +2 · Ranks +3"."""
    return " · ".join(f"{part.label} {part.shown}" for part in parts if part.counted)


def breakdown(explained: Explained, shown: str = "") -> h.Element:
    """List a number's parts, those that lost included, and its total."""
    lines = [
        h.li(class_={"lost": not part.counted})[
            h.span[part.label, part.note and [" ", h.small[part.note]]],
            " ",
            h.b[part.shown],
        ]
        for part in explained.parts
    ]
    total = h.li(".total")[
        h.span[explained.working or "Total"], " ", h.b[shown or number(explained.value)]
    ]
    return h.ul(".breakdown")[lines, total]


def explanation(
    scene: Scene, title: str, topic: str, *body: h.Node, also: h.Node = None
) -> h.Element:
    """Draw a dialog that explains a number, with a link to its `topic` in the rules."""
    rule = link("Read the rule", f"#/rules/{topic}", "plain", "book-open")
    return dialogs.frame(scene, title, *body, also=[rule, also])


@lru_cache(maxsize=300, typed=True)
def fact(name: str, value: int, unit: str, explain: Control, later: int | None = None) -> Markup:
    """Draw a derived number that explains itself. `later` is what a purchase would make it."""
    change = later is not None and later != value and f" → {later}"
    return Markup(
        h.button(explain.attributes, type="button", class_="fact")[
            h.small[name],
            " ",
            h.span[h.b[number(value)], change and h.em[change], unit and f" {unit}"],
        ]
    )
