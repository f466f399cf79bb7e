"""Draw buttons, panels and other plain furniture."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import SupportsFloat

import htpy as h
from markupsafe import Markup

from ..runtime.controls import Control
from .icons import Icon, icon

ROOM_FOR_A_FULL_SHEET = 4096
"""A cache that a sheet overflows is missed by every lookup."""

_STAND_IN = Markup(h.span(".badge.mark")["Stand-in", h.span[": not the game’s own rule"]])


# Typed, or text that looks like markup could be served another caller's real Markup.
@lru_cache(maxsize=ROOM_FOR_A_FULL_SHEET, typed=True)
def button(
    label: str,
    control: Control,
    style: str = "",
    picture: Icon | None = None,
    *,
    note: str = "",
    why_not: str = "",
    off: bool = False,
    pressed: bool | None = None,
    before: str = "",
    after: str = "",
) -> Markup:
    """Draw a button.

    An unavailable one shows `why_not` in place of its note, and a tap says it again. The style
    "icon" shows only the picture, and leaves the label to screen readers. They also hear `before`
    and `after`, which say what the eye gets from the button's place.
    """
    bare, small = "icon" in style.split(), why_not or note
    element = h.button(
        control.attributes,
        type="button",
        class_=style,
        aria_label=f"{before}{label} {small}".strip() + after if bare or before or after else None,
        aria_disabled="true" if why_not or off else None,
        aria_pressed=None if pressed is None else str(pressed).lower(),
    )
    words = None if bare else h.span[label, small and [" ", h.small[small]]]
    return Markup(element[picture and icon(picture), words])


def remove_button(control: Control) -> Markup:
    """Draw the red button with which a dialog removes what it edits."""
    return button("Remove", control, "danger", "trash")


def link(label: str, route: str, style: str = "", picture: Icon | None = None) -> Markup:
    """Draw a link to a route, which looks like a button."""
    return Markup(h.a(href=route, class_=["button", style])[picture and icon(picture), label])


def badge(text: str, tone: str = "") -> Markup:
    """Draw a word or two as a small label."""
    return Markup(h.span(class_=["badge", tone])[text])


def row(*children: h.Node) -> h.Element:
    """Lay things out side by side."""
    return h.div(class_="row")[children]


def panel(title: str, *children: h.Node, tools: h.Node = None, style: str = "") -> h.Element:
    """Draw a section with a heading, and any `tools` beside that."""
    return h.section(class_=["panel", style])[h.header[h.h2[title], tools], children]


def notice(title: str, text: h.Node, *buttons: h.Node, urgent: bool = False) -> h.Element:
    """Draw a message with its buttons. Screen readers announce an `urgent` one at once."""
    return h.div(class_=["notice", {"urgent": urgent}], role="alert" if urgent else None)[
        h.div[h.strong[title], " ", text], row(*buttons) if buttons else None
    ]


def empty(title: str, text: str, *buttons: h.Node) -> h.Element:
    """Draw a screen that has nothing to show, with the ways on from it."""
    return h.div(".empty")[h.h1[title], h.p[text], row(*buttons)]


def table(head: Sequence[str], rows: Iterable[Sequence[h.Node]]) -> h.Element:
    """Draw a table with a row of headings."""
    return h.table[
        h.thead[h.tr[[h.th(scope="col")[title] for title in head]]],
        h.tbody[[h.tr[[h.td[cell] for cell in cells]] for cells in rows]],
    ]


def percent(chance: SupportsFloat) -> str:
    """Write a chance as a percentage, never rounding a doubt to 100% or a hope to 0%."""
    share = float(chance) * 100
    if chance != 0 and share < 0.05:
        return "under 0.1%"
    if chance != 1 and share >= 99.95:
        return "over 99.9%"
    return f"{share:.1f}".removesuffix(".0") + "%"


def stand_in(text: str) -> h.Element:
    """Label something that the game itself does not give."""
    return h.p(class_="hint stand-in")[_STAND_IN, " ", text]
