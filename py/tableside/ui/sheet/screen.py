"""The sheet's heading and tabs."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character
from tableside.saves.library import Damaged

from .. import managing
from ..games import SheetView, views
from ..scene import Scene
from ..widgets import empty, link
from . import log, printing, rounds


def screen(scene: Scene) -> h.Node:
    character = scene.library.find(scene.who)
    if not isinstance(character, Character):
        why = (
            character.reason
            if isinstance(character, Damaged)
            else "They may have been deleted, or made on another device."
        )
        return empty("This character cannot be opened", why, link("Characters", "#/", "primary"))
    game = views(character.game)
    if not character.finished:
        return h.div(class_=["builder", character.game])[game.builder(character, scene)]
    if scene.segment(2) == "print":
        return printing.screen(character)
    tabs: dict[str, SheetView] = {**game.tabs, "Log": log.tab}
    here = next((title for title in tabs if title.lower() == scene.segment(2)), next(iter(tabs)))
    return h.div(class_=["sheet", character.game])[
        h.header(class_="title")[
            h.div[h.h1[character.name], h.p[game.summary(character)]],
            h.div(class_="row")[rounds.clock(character, scene), managing.menu_button(character)],
        ],
        _tabs(character.id, tuple(tabs), here),
        tabs[here](character, scene),
    ]


@lru_cache(maxsize=8)
def _tabs(id: str, titles: tuple[str, ...], here: str) -> Markup:
    links = [
        h.a(
            href=f"#/character/{id}" + (f"/{title.lower()}" if index else ""),
            aria_current="page" if title == here else None,
        )[title]
        for index, title in enumerate(titles)
    ]
    return Markup(h.nav(".tabs", aria_label="Sheet")[links])
