"""Draw the list of characters."""

from collections.abc import Sequence
from functools import partial

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character, derived
from tableside.core.game import GAMES
from tableside.core.words import folded
from tableside.storage.documents import CAMPAIGNS, TABLE
from tableside.storage.store import Damaged

from ..games import views
from ..parts.characters import campaigns, character_menu, sample_party
from ..parts.transfer import backups, copies
from ..runtime import Scene, Tap, action, adjustment, handlers, on
from ..widgets import Hidden, badge, button, link, notice, row
from ..widgets.faces import face
from . import faults, notices, trial
from .imports.scanner import scan_button

PAGE = 60
OFFLINE = {
    "preparing": "Getting ready for offline use…",
    "ready": "Ready for offline use.",
    "update": "Ready for offline use.",
    "failed": "Not ready for offline use: a download failed. Reload while online.",
    "unsupported": "Offline use needs an https address, outside private browsing.",
}


def screen(scene: Scene) -> h.Node:
    """Draw the characters, and the ways to make more."""
    everyone = sorted(scene.store.characters(), key=lambda c: folded(c.name))
    players, seated = [c for c in everyone if not c.is_npc], scene.store.read(TABLE).seated
    here = {c.id for c in everyone}
    companions = [c for c in everyone if c.owner and c.owner in here]
    placed = {c.id for c in companions} | {c.id for c in everyone if c.finished and c.id in seated}
    firsts = sample_party.first_to_open(players, seated)
    npcs = [c for c in everyone if c.is_npc and c.id not in placed]
    return h.div(".home")[
        h.header(".title")[
            h.h1["Characters"],
            row(
                campaigns.switch_button(scene),
                copies.rewards_button(everyone),
                scan_button(),
                link("Import", "#/import", "", "upload"),
            ),
        ],
        [_damaged(save) for save in scene.store.damaged(quickly=True) if not save.is_newer],
        bool(everyone) and backups.reminder(scene),
        bool(firsts) and h.p(".hint")["Open a hero, and tap a weapon or a skill to roll it."],
        _roster(scene, players, "players", firsts) if players else _welcome(scene, everyone),
        bool(companions) and [h.h2["Companions"], _roster(scene, companions, "companions")],
        h.div(".games")[[_game(scene, name, is_new=not players) for name in GAMES]],
        bool(npcs) and [h.h2["NPCs off the table"], _roster(scene, npcs, "npcs")],
        scene.page.features().in_safari_tab and backups.home_screen_advice(),
        h.footer(".status")[
            h.span[OFFLINE[scene.page.features().offline]],
            bool(everyone)
            and row(
                bool(players) and sample_party.switch_button(everyone, "plain"),
                backups.last_backup(scene),
                button("Back up", on(backups.export), "plain", "download"),
            ),
        ],
    ]


def _welcome(scene: Scene, everyone: list[Character]) -> h.Element:
    """Draw what shows while there is no hero."""
    if len(scene.store.read(CAMPAIGNS).each) > 1:
        return h.div(".welcome")[
            h.p["No hero is in this campaign yet. Make one, import one, or move one here."],
            row(sample_party.switch_button(everyone, "")),
        ]
    return h.div(".welcome")[
        h.h2["Pull up a chair"],
        h.p[
            "Tableside is your character sheet, dice and GM screen for Lionheart and LiMa. "
            "Tap a number to roll it. It works offline, and everything stays on this device."
        ],
        row(
            sample_party.switch_button(everyone, ""),
            link("Just roll dice", "#/dice", "", "dices"),
        ),
    ]


def _roster(
    scene: Scene, characters: list[Character], name: str, firsts: Sequence[Character] = ()
) -> h.Node:
    """Draw a card for each character, a page at a time. The `firsts` lead, marked to be opened."""
    notes = dict.fromkeys((c.id for c in firsts), "Start here")
    characters = [*firsts, *(c for c in characters if c.id not in notes)]
    shown = Hidden(scene.typed, name, PAGE)
    most = shown.value
    cards = [
        faults.attempt(scene, c, partial(_card, c, notes.get(c.id) or copies.age_note(scene, c)))
        or faults.card(scene, c)
        for c in characters[:most]
    ]
    more = shown.filled_with(most * 3)
    return [
        h.ul(".roster")[cards],
        len(characters) > most
        and row(h.span[f"And {len(characters) - most:,} more."], button("Show more", more)),
    ]


@derived
def _card(character: Character, note: str) -> Markup:
    """Draw a character's card."""
    game = views(character.game)
    return Markup(
        h.li(class_=character.game)[
            h.a(href=f"#/character/{character.id}")[
                face(character),
                h.h2[character.name],
                h.p[f"{game.title} · {game.summary(character)}"],
                h.div(".gauges")[game.gauges(character)]
                if character.finished
                else badge("Unfinished"),
                note and badge(note),
            ],
            character_menu.menu_button(character),
        ]
    )


def _game(scene: Scene, name: str, *, is_new: bool) -> h.Element:
    """Draw a game's blurb, its trial fight, and the buttons that make a character for it.

    The fight stands out while the player `is_new`, and a new character after that.
    """
    game, on_trial = views(name), scene.store.read(CAMPAIGNS).trial
    is_fighting = on_trial is not None and on_trial.game == name
    fight = button(
        "Resume" if is_fighting else "Try a fight",
        on(try_a_fight, name),
        "primary" if is_new else "plain",
        "swords",
        after=f"{' the fight' if is_fighting else ''}: {game.title}",
    )
    return h.section(class_=name)[
        h.header[
            h.h2[game.title], row(fight, is_fighting and notices.clear_trial_button("plain icon"))
        ],
        h.p[game.blurb],
        row(
            button(
                f"New {game.title} character", on(begin, name), "" if is_new else "primary", "plus"
            ),
            button("Copy from paper", on(copy_from_paper, name), after=f": {game.title}"),
        ),
    ]


@action
def try_a_fight(tap: Tap, game: str) -> None:
    """Go to a game's trial fight. Its module is asked for at the tap, so that no start loads it."""
    trial.enter(tap, game)


# The game's own controls are asked for at the tap, so that the list imports no builder.
@adjustment
def begin(tap: Tap, game: str) -> None:
    """Start building a new character in a game."""
    handlers.run(views(game).begin(), tap)


@adjustment
def copy_from_paper(tap: Tap, game: str) -> None:
    """Open a game's form for copying a character from paper."""
    handlers.run(views(game).copy_from_paper(), tap)


def _damaged(save: Damaged) -> h.Element:
    """Draw the notice about a save that cannot be opened."""
    return notice(
        "A save cannot be opened",
        f"({save.key}). It is kept exactly as it is. {save.reason}",
        button("Download it", on(download_damaged, save.key), "primary", "download"),
        button("Discard it", on(discard_damaged, save.key)),
        urgent=True,
    )


@action
def download_damaged(tap: Tap, key: str) -> None:
    """Download a damaged save exactly as it is."""
    name = f"damaged-{key.replace(':', '-')}.txt"
    backups.deliver_file(tap, name, tap.store.opened(key).text)


@action
def discard_damaged(tap: Tap, key: str) -> None:
    """Discard a damaged save."""
    tap.commit(told="Discarded a damaged save.", discard=[key])
