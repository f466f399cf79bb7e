"""The routes, and the views that fill the page around their screens."""

from importlib import import_module

import htpy as h

from tableside.saves.documents import SETTINGS

from ..runtime import Scene
from ..runtime.app import Frame, View
from ..widgets import empty, link
from . import bar, notices

SCREENS = {
    "": "home",
    "character": "sheet",
    "dice": "tray.screen",
    "table": "table.screen",
    "library": "library.screen",
    "rules": "rules",
    "settings": "settings",
    "import": "importing.screen",
    "licences": "licences",
}
"""The first part of a route, and the module whose `screen` draws it."""


def screen(scene: Scene) -> h.Node:
    module = "table.players" if bar.faces_the_players(scene) else SCREENS.get(scene.segment(0))
    if module is None:
        return empty(
            "Nothing is here", "This address is not part of Tableside.", link("Characters", "#/")
        )
    drawn: h.Node = import_module(f"{__package__}.{module}").screen(scene)
    return drawn


def undrawn(scene: Scene) -> h.Element:
    return empty(
        "This screen cannot be shown",
        "Your characters are as they were last saved.",
        link("Characters", "#/", "primary"),
    )


def question(scene: Scene) -> h.Node:
    if (asked := scene.session.question) is None:
        return None
    from . import real_dice  # costs start-up time

    return real_dice.question(scene, asked)


def is_sheet(scene: Scene) -> bool:
    return scene.segment(0) in ("character", "table") and not bar.faces_the_players(scene)


def _private(view: View) -> View:
    """The players' screen has nothing around it, since any of that may name a secret."""
    return lambda scene: None if bar.faces_the_players(scene) else view(scene)


def cue(scene: Scene) -> h.Node:
    """For feel.js, which plays each number once."""
    session, sound = scene.session, scene.library.read(SETTINGS).sound
    return session.cue and h.i(
        data_cue=session.cue, data_number=session.cues_given, data_sound=sound
    )


FRAME = Frame(
    screen=screen,
    undrawn=undrawn,
    question=question,
    around={"bar": _private(bar.bar), "notices": _private(notices.notices), "cue": _private(cue)},
    toast=bar.toast,
    title=bar.title,
    is_worth_keeping=is_sheet,
)
