"""Lay out the tab that a character is played from, in any game."""

import htpy as h
from markupsafe import Markup

from ...runtime import Scene, Tap, adjustment, on
from ...widgets import Fold, button

TERMS = "terms shown"
"""The fold that holds the DC, and whatever else is said before a roll."""


def terms_switch(label: str, terms: Fold) -> Markup:
    """Draw the button that unfolds the DC, and whatever else is said before a roll."""
    return button(label, terms.switch(), "plain unfold", "crosshair", pressed=terms.is_open)


def layout(scene: Scene, main: h.Node, *, scores: h.Node, dock: h.Node, foot: h.Node) -> h.Element:
    """Lay out the Play tab.

    In landscape the dock and the scores have a column. In portrait the dock can be put away.
    """
    away = scene.session.result_is_away
    key = (
        button("Show the result", on(put_away, False), "plain icon", "chevron-down")
        if away
        else button("Put the result away", on(put_away, True), "plain icon", "chevron-down")
    )
    return h.div(class_="play")[
        h.div(class_="main")[main],
        h.div(class_="side")[
            h.div(class_="scores")[scores], h.div(class_=["last-roll", {"away": away}])[dock, key]
        ],
        h.div(class_="foot")[foot],
    ]


@adjustment
def put_away(tap: Tap, away: bool) -> None:
    """Put the last result out of the way, or bring it back, as the next roll also does."""
    tap.session.result_is_away = away
