"""Draw dice in their shapes."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.dice import Die

SHAPES = (4, 6, 8, 10, 12, 20)
_FEW = 6
_OUTLINE = Markup('<svg viewBox="0 0 100 100" aria-hidden="true"><use href="#d{}"></use></svg>')


@lru_cache(maxsize=300)
def die(sides: int, face: int | None = None, state: str = "") -> Markup:
    """Draw one die, blank if it has no face. `state` is "dropped", "rerolled" or "exploded"."""
    shape = sides if sides in SHAPES else 10 if sides == 100 else "x"
    shown = f"d{sides}" if face is None else str(face)
    extreme = {20: "best", 1: "worst"}.get(face or 0) if sides == 20 else None
    spoken = ", ".join(filter(None, [shown if face is None else f"d{sides}: {face}", state]))
    styles = ["die", f"d{shape}", state, extreme, {"long": len(shown) > 2, "blank": face is None}]
    return Markup(
        h.span(class_=styles, role="img", aria_label=spoken)[
            _OUTLINE.format(shape),
            h.b[shown],
        ]
    )


def spread(dice: Sequence[h.Node]) -> h.Element:
    """Lay out the dice of a roll. Many of them scroll, so they are counted and can take focus."""
    if len(dice) <= _FEW:
        return h.div(class_="thrown")[dice]
    count = f"{len(dice):,} dice"
    return h.div(".thrown", tabindex=0, role="group", aria_label=count)[h.small[count], dice]


def thrown(one: Die) -> Markup:
    """Draw a die of a roll as it landed."""
    states = {"rerolled": one.rerolled, "dropped": one.dropped, "exploded": one.exploded}
    state = next((state for state, holds in states.items() if holds), "")
    return die(one.sides, one.face, state)
