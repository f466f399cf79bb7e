"""Draw a character's log."""

import time
from functools import lru_cache
from itertools import chain, islice

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character
from tableside.storage import log

from ...runtime import Scene
from ...widgets import Hidden, Search, button, panel
from ...widgets.search import matcher

PAGE = 60


def when(at: int) -> str:
    """Write a time as "3 Jan 2027, 19:30"."""
    return time.strftime("%d %b %Y, %H:%M", time.localtime(at)).lstrip("0")


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Log tab, with its search."""
    search, shown = Search(scene.typed, "Search the log"), Hidden(scene.typed, "entries", PAGE)
    matches, most = matcher(search.value), shown.value
    entries = chain(scene.store.unlogged(character), scene.store.entries(character.id))
    matching = (entry for entry in entries if matches(entry.text))
    found = list(islice(matching, most + 1))
    return panel(
        "Log",
        search,
        h.ol(".log")[[_line(entry) for entry in found[:most]]] if found else h.p["Nothing found."],
        len(found) > most and button("Show earlier", shown.filled_with(most * 3)),
        h.p(".hint")[
            f"The log keeps the latest {log.CAP:,} entries. What was undone is struck through."
        ],
    )


@lru_cache(maxsize=200)
def _line(entry: log.LogEntry) -> Markup:
    """Draw an entry, struck through if it was undone."""
    text: h.Node = [h.s[entry.text], " (undone)"] if entry.undone else entry.text
    return Markup(h.li[h.span[text], " ", h.small[when(entry.at) if entry.at else ""]])
