"""Draw the chart of exact odds."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside import dice
from tableside.core.words import listed, number

from ...widgets import percent

MOST_BARS = 60
_HEIGHT = 100
_WORK_LIMIT = 265_000
"""Less than a script may take, since the page stands still while the odds are counted."""


@lru_cache(maxsize=8)
def chart(text: str, target: int | None, rolled: int | None) -> Markup:
    """Draw the odds of some dice, with the chance of `target` and a mark on what was `rolled`."""
    try:
        odds = dice.odds(text, work_limit=_WORK_LIMIT)
    except dice.DiceError as error:
        return Markup(h.p(".hint")[f"No chart. {error} The roll still works."])
    lowest, highest = min(odds), max(odds)
    width = -(-(highest - lowest + 1) // MOST_BARS)
    starts = range(lowest, highest + 1, width)
    chances = [odds.between(start, start + width - 1) for start in starts]
    peak = max(chances)
    bars = []
    for index, (start, chance) in enumerate(zip(starts, chances, strict=True)):
        height = float(chance / peak) * _HEIGHT
        styles = {
            "short": target is not None and start < target,
            "rolled": rolled is not None and start <= rolled < start + width,
        }
        bars.append(
            h.rect(
                class_=styles,
                x=index * 10 + 1,
                y=f"{_HEIGHT - height:.2f}",
                width=8,
                height=f"{height:.2f}",
            )
        )
    cut_off = listed(f"{depth} times on a d{sides}" for sides, depth in odds.cut_off.items())
    notes = [
        f"The average is {float(odds.mean):,.2f}".rstrip("0").rstrip(".").replace("-", "−"),
        f", and the tallest bar is {percent(peak)}.",
        rolled is not None and " The bar that stands out holds your roll.",
        width > 1 and f" Each bar holds {width:,} totals.",
        cut_off and f" Explosions are followed {cut_off}.",
    ]
    return Markup(
        h.figure(".chart")[
            target is not None
            and h.p(".chance")[
                h.b[percent(odds.at_least(target))], f" to roll at least {number(target)}"
            ],
            h.svg(
                viewBox=f"0 0 {len(bars) * 10} {_HEIGHT}",
                preserveAspectRatio="none",
                role="img",
                aria_label="The chance of each total",
            )[bars],
            h.div(".axis")[
                h.span[number(lowest)],
                h.span[number(highest)],
            ],
            h.figcaption(".hint")[notes],
        ]
    )
