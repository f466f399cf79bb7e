"""Define the routes, and the views that fill the page around their screens."""

import htpy as h

from tableside.commit.step import Committed
from tableside.storage.documents import SETTINGS

from ..runtime import Scene, Tap
from ..runtime.app import Shell, View
from ..widgets import empty, link
from . import bar, follow_up, home, licences, notices, real_dice, rules, settings, sheet
from .imports import import_screen
from .journal import journal_screen
from .library import library_screen
from .table import players, table_screen
from .tray import tray_screen

SCREENS: dict[str, View] = {
    "": lambda scene: home.screen(scene),
    "character": lambda scene: sheet.screen(scene),
    "dice": lambda scene: tray_screen.screen(scene),
    "table": lambda scene: table_screen.screen(scene),
    "journal": lambda scene: journal_screen.screen(scene),
    "library": lambda scene: library_screen.screen(scene),
    "rules": lambda scene: rules.screen(scene),
    "settings": lambda scene: settings.screen(scene),
    "import": lambda scene: import_screen.screen(scene),
    "licences": lambda scene: licences.screen(scene),
}
"""By the first part of a route. Each is behind a call, so that it loads when it is shown."""


def screen(scene: Scene) -> h.Node:
    """Draw the route's screen, or ask for an update if it would leave out a newer save."""
    scene.store.read(SETTINGS)  # every screen depends on these, though few read them
    drawn = _routed(scene)
    return notices.update_screen() if notices.needs_update(scene) else drawn


def _routed(scene: Scene) -> h.Node:
    """Draw the screen that the route names."""
    if bar.faces_the_players(scene):
        return players.screen(scene)
    if (view := SCREENS.get(scene.segment(0))) is None:
        return empty(
            "Nothing is here", "This address is not part of Tableside.", link("Characters", "#/")
        )
    return view(scene)


def undrawn(scene: Scene) -> h.Element:
    """Draw what stands in for a screen that failed."""
    if notices.needs_update(scene):
        return notices.update_screen()
    return empty(
        "This screen cannot be shown",
        "Your characters are as they were last saved.",
        link("Characters", "#/", "primary"),
    )


def question(scene: Scene) -> h.Node:
    """Draw the question about real dice, if one is being asked."""
    if (asked := scene.session.question) is None:
        return None
    return real_dice.question(scene, asked)


def is_sheet(scene: Scene) -> bool:
    """Tell whether this screen is a sheet or the table, and so worth showing at the next start."""
    return scene.segment(0) in ("character", "table") and not bar.faces_the_players(scene)


def _private(view: View) -> View:
    """Hide a view from the players' screen, since it may name a secret."""
    return lambda scene: None if bar.faces_the_players(scene) else view(scene)


def cue(scene: Scene) -> h.Node:
    """Draw the latest cue for static/js/feel.js, which plays each number once."""
    session, sound = scene.session, scene.store.read(SETTINGS).sound
    return session.cue and h.i(
        data_cue=session.cue, data_number=session.cues_given, data_sound=sound
    )


def _follow_up(tap: Tap, done: Committed) -> None:
    """Ask what a commit leaves open. Most leave nothing, and need not load that module."""
    if done.question or done.dead or done.failed or len(done.to_tell) > 1:
        follow_up.ask(tap, done)


FRAME = Shell(
    screen=screen,
    undrawn=undrawn,
    question=question,
    around={"bar": _private(bar.bar), "notices": _private(notices.notices), "cue": _private(cue)},
    toast=bar.toast,
    title=bar.title,
    follow_up=_follow_up,
    is_worth_keeping=is_sheet,
)
