"""Draw a sheet's heading and tabs. Only the tab on show is imported."""

from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core import due_saves
from tableside.core.character import Character
from tableside.storage.documents import CAMPAIGNS
from tableside.storage.store import Damaged

from ..games import views
from ..parts.characters import campaigns, character_menu, companions, portraits
from ..parts.from_paper import already_counted
from ..parts.sheet import log, print_layout, rounds, save_offers, warnings
from ..parts.transfer import copies
from ..runtime import Scene
from ..widgets import empty, link, notice
from ..widgets.icons import Icon, icon
from . import faults
from .imports.scanner import scan_button

_LOG = "Log"
_PICTURES: dict[str, Icon] = {
    "Play": "sword",
    "Spells": "wand-sparkles",
    "Levels": "trending-up",
    "Buy": "sparkles",
    "Gear": "backpack",
    "Ledger": "list",
    "Notes": "notebook-pen",
    _LOG: "scroll-text",
}


def screen(scene: Scene) -> h.Node:
    """Draw the sheet that the route names, or say why it cannot be shown."""
    character = scene.store.find(scene.who)
    if not isinstance(character, Character):
        why = (
            character.reason
            if isinstance(character, Damaged)
            else "They may have been deleted, or made on another device."
        )
        return empty("This character cannot be opened", why, link("Characters", "#/", "primary"))
    if scene.store.read(CAMPAIGNS).home_of(character.id) != scene.store.campaign:
        return campaigns.other_campaign_screen(scene, character)
    character = scene.character(Character)  # as it is now, without an earlier evening's roll
    return faults.attempt(scene, character, lambda: _sheet(character, scene)) or empty(
        f"{character.name} cannot be shown",
        faults.EXPLANATION,
        link("Characters", "#/", "primary"),
        faults.ways_out(scene, character),
    )


def _sheet(character: Character, scene: Scene) -> h.Node:
    """Draw a character's builder, printout or sheet."""
    game = views(character.game)
    if not character.finished:
        return h.div(class_=["builder", character.game])[game.builder(character, scene)]
    if scene.segment(2) == "print":
        return print_layout.screen(character)
    tabs = (*game.tabs(character), _LOG)
    here = next((title for title in tabs if title.lower() == scene.segment(2)), tabs[0])
    return h.div(class_=["sheet", character.game])[
        h.header(class_=["heading", {"fighting": bool(character.round)}])[
            portraits.face_button(character),
            h.div(class_="named")[h.h1[character.name], h.p[game.summary(character)]],
            h.div(class_="row clock")[
                companions.links(character, scene), rounds.clock(character, scene)
            ],
            h.div(class_="row tools")[
                scan_button("plain icon"), character_menu.menu_button(character)
            ],
        ],
        copies.note(scene, character),
        already_counted.copying_notice(character),
        _tabs(character.id, tabs, here, character.is_npc and not character.owner),
        faults.attempt(scene, character, lambda: _tab(here, character, scene))
        or notice(
            f"{character.name}’s {here} tab cannot be shown.",
            faults.EXPLANATION,
            faults.ways_out(scene, character),
        ),
    ]


def _tab(title: str, character: Character, scene: Scene) -> h.Node:
    """Draw one tab, under the character's pools."""
    game = views(character.game)
    if title == game.tabs(character)[0]:  # which pins its own pools, with their buttons
        saves = bool(due_saves.due(character)) and save_offers.section(character)
        return [warnings.section(character), saves, game.tab(title, character, scene)]
    vitals = h.div(class_="vitals glimpse")[game.gauges(character)]
    if title == _LOG:
        return [vitals, log.tab(character, scene)]
    return [vitals, game.tab(title, character, scene)]


@lru_cache(maxsize=8)
def _tabs(id: str, titles: tuple[str, ...], here: str, from_table: bool) -> Markup:
    """Draw the sheet's tabs.

    On a phone these take the place of the main tabs, so they begin with a way back.
    """
    route, name = ("#/table", "Table") if from_table else ("#/", "Characters")
    back = h.a(".back", href=route)[icon("chevron-left"), name]
    links = [
        h.a(
            href=f"#/character/{id}" + (f"/{title.lower()}" if index else ""),
            aria_current="page" if title == here else None,
        )[icon(_PICTURES.get(title, "book-open")), title]
        for index, title in enumerate(titles)
    ]
    return Markup(h.nav(".tabs", aria_label="Sheet")[back, links])
