"""Draw the last roll, as every game shows it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import SupportsFloat

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character
from tableside.core.results import Recalled, Result
from tableside.core.words import capital, number

from ...runtime import Control, Scene, Typed
from ...widgets import Number, badge, button, dialogs, pads, percent
from ...widgets.dice import die, spread


def dock(*children: h.Node) -> h.Element:
    """Draw the holder of the last roll. It can scroll, so it takes focus."""
    return h.aside(class_="dock", aria_label="Last roll", tabindex=0)[children]


WAITING = h.aside(class_="dock idle", aria_label="Last roll")[
    die(20), h.p["Tap anything with a bonus to roll it."]
]


def earlier(character: Character) -> h.Node:
    """Draw the rolls before the last, for the foot of the dock."""
    return bool(character.earlier_rolls) and _earlier(character.earlier_rolls)


@lru_cache(maxsize=8)
def _earlier(rolls: tuple[Recalled, ...]) -> Markup:
    """List the earlier rolls."""
    lines = [
        h.li[h.b[roll.total], " ", h.span[roll.name, roll.outcome and [" ", h.small[roll.outcome]]]]
        for roll in rolls
    ]
    return Markup(h.ol(".earlier", aria_label="Earlier rolls")[lines])


def headline(
    name: str, dice: Sequence[h.Node], total: int, working: str, verdict: h.Node
) -> h.Element:
    """Draw a roll: its name, dice, total, verdict and working."""
    return h.div(class_="result")[
        h.h2[name],
        spread(dice),
        h.strong(class_="total")[number(total)],
        h.div(class_="verdict")[verdict],
        h.p(class_="working")[working],
    ]


def verdict(
    total: int, dc: int | None, succeeds: bool, against: str = "DC", *, by_the_die: bool = False
) -> h.Node:
    """Draw whether a roll succeeded, if that is known.

    `by_the_die` is for a natural 20 or 1, which settles a roll whatever its DC.
    """
    if dc is None and not by_the_die:
        return None
    short = 0 if dc is None or by_the_die else dc - total
    words = "Success" if succeeds else f"Missed by {short}" if short > 0 else "Failure"
    target = "" if dc is None else f" · {against} {number(dc)}"
    return badge(words + target, "good" if succeeds else "bad")


def cases(roll: Result, control: Callable[[str], Control]) -> h.Node:
    """Draw a switch for each case, such as "against fear", in which a modifier would count."""
    return [
        button(capital(case), control(case), pressed=holds) for case, holds in roll.cases.items()
    ]


class LateDc:
    """Ask for the DC that the GM names after the roll."""

    def __init__(self, typed: Typed, dc: int | None = None) -> None:
        self.other = Number(typed, "Another DC", dc, called="The DC")

    def dc(self, key: int | None) -> int | None:
        """Return the key that was tapped, or else the DC that is typed."""
        return self.other.optional if key is None else key

    def dialog(self, scene: Scene, control: Callable[[int | None], Control]) -> h.Element:
        """Draw the whole dialog. `control` takes the key tapped, or None for the field."""
        keys = pads.number_keys(range(6, 26), control)
        submit = ("Set the DC", control(None))
        return dialogs.frame(scene, "DC for this roll", keys, self.other, submit=submit)


@lru_cache(maxsize=100)
def option(
    label: str, note: str, chance: SupportsFloat | None, control: Control, off: bool = False
) -> Markup:
    """Draw a way to spend points on a roll, with its exact chance."""
    odds = None
    if chance is not None:
        words = "certain" if chance == 1 else "no chance" if chance == 0 else percent(chance)
        odds = [" ", h.b[words], h.meter(value=f"{float(chance):.3f}", aria_hidden="true")]
    styles = {"option": True, "certain": chance == 1, "hopeless": chance == 0}
    element = h.button(
        control.costing().attributes,
        type="button",
        class_=styles,
        aria_disabled="true" if off else None,
    )
    return Markup(element[h.span[label, " ", h.small[note]], odds])
