"""The play log."""

import time
from functools import lru_cache
from itertools import islice

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character
from tableside.saves import log

from ..controls import on
from ..scene import Scene
from ..search import matcher
from ..widgets import button, fields, panel

PAGE = 60


def when(at: int) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(at)).lstrip("0")


def tab(character: Character, scene: Scene) -> h.Node:
    matches, most = matcher(scene.form.text("search")), scene.form.peek("most") or PAGE
    entries = scene.library.entries(character.id)
    matching = (entry for entry in entries if matches(entry.text))
    found = list(islice(matching, most + 1))
    return panel(
        "Log",
        fields.text(scene.form, "Search the log", "search", keys="search"),
        h.ol(".log")[[_line(entry) for entry in found[:most]]] if found else h.p["Nothing found."],
        len(found) > most and button("Show earlier", on(fields.fill, most=most * 3)),
        h.p(".hint")[
            f"The log keeps the latest {log.CAP:,} entries. What was undone is struck through."
        ],
    )


@lru_cache(maxsize=200)
def _line(entry: log.Entry) -> Markup:
    text: h.Node = [h.s[entry.text], " (undone)"] if entry.undone else entry.text
    return Markup(h.li[h.span[text], " ", h.small[when(entry.at) if entry.at else ""]])
