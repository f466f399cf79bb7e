"""The sheet's heading and tabs."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character
from tableside.saves.library import Damaged

from .. import faults, managing
from ..games import SheetView, views
from ..scene import Scene
from ..widgets import empty, link, notice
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
    return faults.attempt(scene, character, lambda: _sheet(character, scene)) or empty(
        f"{character.name} cannot be shown",
        faults.EXPLANATION,
        link("Characters", "#/", "primary"),
        faults.ways_out(scene, character),
    )


def _sheet(character: Character, scene: Scene) -> h.Node:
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
        faults.attempt(scene, character, lambda: tabs[here](character, scene))
        or notice(
            f"{character.name}’s {here} tab cannot be shown.",
            faults.EXPLANATION,
            faults.ways_out(scene, character),
        ),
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
