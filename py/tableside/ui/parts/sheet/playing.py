"""How every game lays out the tab that a character is played from."""

import htpy as h

from ...runtime import Scene, Tap, adjustment, on
from ...widgets import button


def layout(scene: Scene, main: h.Node, *, scores: h.Node, dock: h.Node, foot: h.Node) -> h.Element:
    """In landscape the dock and the scores have a column. In portrait the dock can be put away."""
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
    """The next roll brings it back."""
    tap.session.result_is_away = away
