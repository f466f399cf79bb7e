"""Draw the library's screen: one game's things of one kind, or a search of them all."""

from collections.abc import Sequence
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.game import GAMES, Kind
from tableside.core.game import game as game_named
from tableside.core.words import capital, folded, listed, plural_of
from tableside.library.pack import Entry, Pack
from tableside.storage import packs

from ...games import titles, views
from ...parts.library import shelf
from ...runtime import Scene, on
from ...widgets import Hidden, Search, badge, button, stand_in
from ...widgets.search import matcher
from . import creatures, encounters, entries, pack_list

PAGE = 24
_PACKS = "packs"


def screen(scene: Scene) -> h.Node:
    """Draw the library, at the game and the kind that the route names."""
    game = scene.segment(1) if scene.segment(1) in GAMES else creatures.usual_game(scene)
    here = _PACKS if scene.segment(1) == _PACKS else game
    places = titles() | {_PACKS: "Packs"}
    links = [
        h.a(".button", href=f"#/library/{name}", aria_current="true" if name == here else None)[
            title
        ]
        for name, title in places.items()
    ]
    header = h.header(".title")[
        h.h1["Library"],
        h.nav(".row", aria_label="Library")[
            links, button("Encounters", on(encounters.listing), "", "swords")
        ],
    ]
    if here == _PACKS:
        return h.div(".library")[header, pack_list.section(scene)]
    kinds = list(game_named(game).kinds)
    kind = next((kind for kind in kinds if kind == scene.segment(2)), kinds[0])
    tabs = [
        h.a(href=f"#/library/{game}/{k}", aria_current="page" if k == kind else None)[
            capital(plural_of(entries.noun(game, k)))
        ]
        for k in kinds
    ]
    return h.div(class_=["library", game])[
        header, h.nav(".tabs", aria_label="Kinds")[tabs], _listing(scene, game, kind)
    ]


def _listing(scene: Scene, game: str, kind: Kind) -> h.Node:
    """Draw the search, and one page of entries."""
    search = Search(scene.typed, "Search the library", placeholder="a name, or part of one")
    kinds = game_named(game).kinds if search.value else [kind]
    found = [hit for each in kinds for hit in packs.listed(scene.store, game, each)]
    found.sort(key=lambda hit: (hit[1].kind != kind, hit[0].stand_in, folded(hit[1].name)))
    found = shelf.matching(found, search.value)
    page = Hidden(scene.typed, f"page {search.value}", 0)
    number = min(page.value, max(0, len(found) - 1) // PAGE)
    shown, starter = found[number * PAGE : (number + 1) * PAGE], packs.starter_file(game)
    rows = [
        _row(
            game,
            entry.kind,
            pack.id,
            entry.name,
            _about(entry, search.value),
            "" if pack.id == starter.id else pack.name,
            entry.kind != kind,
        )
        for pack, entry in shown
    ]
    noun = entries.noun(game, kind)
    nothing = (
        "Nothing in the library matches."
        if search.value
        else f"No {plural_of(noun)} yet. Make one here, or keep one from its form on a sheet."
    )
    new = button(f"New {noun}", on(entries.edit_form, game, kind), "", "plus")
    return [
        h.div(".entry")[search, views(game).library_tools(kind), new],
        _stand_ins([pack for pack, _ in shown], starter),
        h.section(".panel", aria_label=capital(plural_of(noun)))[
            h.ul(".list.paired")[rows] if rows else h.p(".hint")[nothing],
            len(found) > PAGE and _pages(page, number, len(found)),
        ],
    ]


def _about(entry: Entry, query: str) -> str:
    """Return an entry's line, led by the other name that a search found it by."""
    matches = matcher(query)
    other = "" if matches(entry.name) else next(filter(matches, entry.other_names), "")
    return " · ".join(filter(None, [other and f"found as {other}", entry.about]))


def _stand_ins(shown: Sequence[Pack], starter: Pack) -> h.Node:
    """Say once which of the entries on a page are not the game's own."""
    names = {pack.id: pack.name for pack in shown if pack.stand_in}
    if not names:
        return None
    if all(pack.id == starter.id for pack in shown):
        return stand_in(f"These are from the {starter.name}.")
    groups = ["with no pack named" if id == starter.id else f"from {names[id]}" for id in names]
    return stand_in(f"This goes for the entries {listed(groups)}.")


def _pages(page: Hidden, number: int, count: int) -> h.Element:
    """Draw the buttons that turn the pages."""
    last = min((number + 1) * PAGE, count)
    earlier, later = (page.filled_with(n).repeating() for n in (max(0, number - 1), number + 1))
    return h.div(".row.pages")[
        button("Previous", earlier, "", "chevron-left", off=not number),
        h.p(role="status")[f"{number * PAGE + 1}–{last} of {count}"],
        button("Next", later, "", "chevron-right", off=last == count),
    ]


@lru_cache(maxsize=256)
def _row(
    game: str, kind: Kind, pack: str, name: str, about: str, source: str, says_kind: bool
) -> Markup:
    """Draw an entry, with its source."""
    note = " · ".join(filter(None, [entries.noun(game, kind) if says_kind else "", about]))
    seat = on(creatures.add_form, game, pack, name)
    return Markup(
        h.li[
            button(name, on(entries.details, game, kind, pack, name), "plain grow", note=note),
            source and badge(source, "mark"),
            kind == "creature" and button(f"Add {name} to the table", seat, "icon", "user-plus"),
        ]
    )
