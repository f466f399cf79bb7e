"""The list of characters."""

from functools import partial

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character, Outcome, derived
from tableside.core.game import GAMES
from tableside.core.words import folded
from tableside.saves.documents import TABLE
from tableside.saves.library import Damaged
from tableside.table import seating

from . import backups, faults, managing
from .controls import action, on
from .games import views
from .scene import Scene, Tap
from .widgets import badge, button, fields, link, notice, row

PAGE = 60
OFFLINE = {
    "preparing": "Getting ready for offline use…",
    "ready": "Ready for offline use.",
    "update": "Ready for offline use.",
    "failed": "Not ready for offline use: a download failed. Reload while online.",
    "unsupported": "Offline use needs an https address, outside private browsing.",
}


def screen(scene: Scene) -> h.Node:
    everyone = sorted(scene.library.characters(), key=lambda c: folded(c.name))
    players, seated = [c for c in everyone if not c.is_npc], set(scene.library.read(TABLE).seated)
    npcs = [c for c in everyone if c.is_npc and not (c.finished and c.id in seated)]
    return h.div(".home")[
        h.header(".title")[h.h1["Characters"], link("Import", "#/import", "", "upload")],
        [_damaged(save) for save in scene.library.damaged()],
        backups.reminder(scene),
        _roster(scene, players, "players") if players else _welcome(),
        h.div(".games")[[_game(name) for name in GAMES]],
        bool(npcs) and [h.h2["NPCs off the table"], _roster(scene, npcs, "npcs")],
        scene.page.abilities().in_safari_tab and backups.home_screen_advice(),
        h.footer(".status")[
            h.span[OFFLINE[scene.page.abilities().offline]],
            bool(everyone)
            and row(
                backups.last_backup(scene),
                button("Back up", on(backups.export), "plain", "download"),
            ),
        ],
    ]


def _welcome() -> h.Element:
    return h.div(".welcome")[
        h.h2["Pull up a chair"],
        h.p[
            "Build a character below, or look around with six ready-made ones. "
            "Everything stays on this device."
        ],
        button("Add a sample party", on(add_samples), "primary", "users"),
    ]


def _roster(scene: Scene, characters: list[Character], name: str) -> h.Node:
    most = scene.form.peek(name) or PAGE
    cards = [
        faults.attempt(scene, c, partial(_card, c)) or faults.card(scene, c)
        for c in characters[:most]
    ]
    more = on(fields.fill, **{name: most * 3})
    return [
        h.ul(".roster")[cards],
        len(characters) > most
        and row(h.span[f"And {len(characters) - most:,} more."], button("Show more", more)),
    ]


@derived
def _card(character: Character) -> Markup:
    game = views(character.game)
    return Markup(
        h.li(class_=character.game)[
            h.a(href=f"#/character/{character.id}")[
                h.h2[character.name],
                h.p[f"{game.title} · {game.summary(character)}"],
                h.div(".gauges")[game.gauges(character)]
                if character.finished
                else badge("Unfinished"),
            ],
            managing.menu_button(character),
        ]
    )


def _game(name: str) -> h.Element:
    game = views(name)
    return h.section(class_=name)[
        h.h2[game.title],
        h.p[game.blurb],
        row(
            button(f"New {game.title} character", on(game.begin), "primary", "plus"),
            button(
                "Copy from paper",
                on(game.copy_from_paper, game=name),
                after=f": {game.title}",
            ),
        ),
    ]


def _damaged(save: Damaged) -> h.Element:
    return notice(
        "A save cannot be opened",
        f"({save.key}). It is kept exactly as it is. {save.reason}",
        button("Download it", on(download_damaged, key=save.key), "primary", "download"),
        button("Discard it", on(discard_damaged, key=save.key)),
        urgent=True,
    )


@action
def add_samples(tap: Tap) -> None:
    samples = [character for name in GAMES for character in views(name).samples()]
    arrivals = [tap.identified(Outcome(c, f"{c.name} joins the party.")) for c in samples]
    tap.save_party("Six sample characters arrive.", seating.arrive(tap.library.party(), arrivals))


@action
def download_damaged(tap: Tap) -> None:
    key = tap.form["key"]
    tap.page.download(f"damaged-{key.replace(':', '-')}.txt", tap.library.storage.get(key) or "")


@action
def discard_damaged(tap: Tap) -> None:
    tap.save("Discarded a damaged save.", remove=[tap.form["key"]])
