"""Draw the table's log of rolls."""

from collections.abc import Iterable
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.storage.documents import TABLE
from tableside.table.records import LEAST_LINES, LogLine

from ...runtime import Scene, dialog, on
from ...widgets import button, dialogs

IN_VIEW = 6


def section(log: tuple[LogLine, ...]) -> Markup:
    """Draw the latest rolls."""
    latest, has_more = log[-IN_VIEW:], len(log) > IN_VIEW
    return Markup(
        h.section(".table-log", aria_label="Rolls", tabindex=0)[
            _list(latest) if latest else h.p(".hint")["What is rolled at the table is kept here."],
            has_more and button("Earlier rolls", on(all_rolls), "plain", "scroll-text"),
        ]
    )


@dialog
def all_rolls(scene: Scene) -> h.Node:
    """Draw every roll that the table has kept."""
    return dialogs.frame(
        scene,
        "The table’s rolls",
        h.section(".table-log", aria_label="Every roll", tabindex=0)[
            _list(scene.store.read(TABLE).log)
        ],
        h.p(".hint")[f"At least the last {LEAST_LINES} are kept. Each sheet’s own log has more."],
        style="wide",
    )


def _list(lines: Iterable[LogLine]) -> h.Element:
    """List rolls, the latest first."""
    return h.ol[[_line(line) for line in lines][::-1]]


@lru_cache(maxsize=200)
def _line(line: LogLine) -> Markup:
    """Draw a roll, with its roller's name in bold."""
    lead, name, rest = line.text.partition(line.who) if line.who else (line.text, "", "")
    when = bool(line.round) and h.small[f"Round {line.round}"]
    return Markup(h.li[h.span[lead, h.b[name], rest], " ", when])
