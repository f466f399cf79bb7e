"""Draw the top bar: the tabs, the switch for real dice, undo, and the news."""

import re
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character
from tableside.storage.documents import SETTINGS

from ..parts import preferences
from ..parts.sheet import play_layout
from ..runtime import Scene, Tap, adjustment, on
from ..runtime.scene import Toast
from ..widgets import button
from ..widgets.icons import Icon, icon

_ROOM_FOR_A_NAME = 16
_FOR_THE_NEXT_ROLL = ("Foe’s AC", "DC", "Bonus", play_layout.TERMS)
"""Fields of a sheet that no save holds, and that the next roll still needs."""
_TABS: dict[str, tuple[str, Icon]] = {
    "": ("Characters", "users"),
    "dice": ("Dice", "dices"),
    "table": ("Table", "swords"),
    "library": ("Library", "library-big"),
    "rules": ("Rules", "book-open"),
    "settings": ("Settings", "settings"),
}


def faces_the_players(scene: Scene) -> bool:
    """Tell whether this is the screen that the players see."""
    return (scene.segment(0), scene.segment(1)) == ("table", "players")


def title(scene: Scene) -> str:
    """Return the title for the browser's tab."""
    if faces_the_players(scene):
        return "Players · Tableside"
    if scene.segment(0) == "journal":
        return "Journal · Tableside"
    found = scene.store.find(scene.who) if scene.who else None
    name = found.name if isinstance(found, Character) else _TABS[_tab(scene)][0]
    return f"{name} · Tableside"


def _tab(scene: Scene) -> str:
    """Return the route of the main tab that this screen belongs under."""
    first = scene.segment(0)
    return first if first in _TABS else {"licences": "settings", "journal": "table"}.get(first, "")


def _forget_typing(tap: Tap) -> None:
    """Forget what was typed over a character's facts, which would hide what undo put back."""
    if tap.segment(0) in ("character", "settings", "journal"):
        tap.forget(*(name for name in tap.session.fields if name not in _FOR_THE_NEXT_ROLL))


@adjustment
def undo(tap: Tap) -> None:
    """Undo the last step."""
    tap.say(f"Undone: {tap.store.travel('done')}")
    _forget_typing(tap)


@adjustment
def redo(tap: Tap) -> None:
    """Redo the step that was last undone."""
    tap.say(f"Redone: {tap.store.travel('undone')}")
    _forget_typing(tap)


def bar(scene: Scene) -> h.Node:
    """Draw the top bar."""
    done, undone = scene.store.history.top("done"), scene.store.history.top("undone")
    real = scene.store.read(SETTINGS).real_dice
    return [
        _navigation(_tab(scene)),
        _real_dice(real),
        # The button says this to a screen reader.
        h.p(".undoes", aria_hidden="true")[done and _brief(scene, done.label)],
        button(
            "Undo",
            on(undo).repeating(),
            "plain undo",
            "undo-2",
            off=not done,
            after=f" {done.label if done else 'Nothing yet'}",
        ),
        button(
            "Redo",
            on(redo).repeating(),
            "plain icon redo",
            "redo-2",
            note=undone.label if undone else "",
            off=not undone,
        ),
    ]


def _real_dice(real: bool) -> Markup:
    """Draw the switch for real dice."""
    switch = on(preferences.switch_real_dice)
    return button("Real dice", switch, "plain real", "hand", note="I throw my own", pressed=real)


def _brief(scene: Scene, label: str) -> str:
    """Return a step's label without its dice, and with a long name cut short on its own sheet."""
    label = re.split(r" \(\d*d\d", label)[0]  # the dice of a roll are in the log
    found = scene.store.find(scene.who) if scene.who else None
    if isinstance(found, Character) and len(found.name) > _ROOM_FOR_A_NAME:
        return label.replace(found.name, f"{found.name[: _ROOM_FOR_A_NAME - 6].rstrip()}…")
    return label


@lru_cache
def _navigation(here: str) -> Markup:
    """Draw the main tabs."""
    tabs = [
        h.a(href=f"#/{route}", aria_current="page" if route == here else None)[icon(picture), name]
        for route, (name, picture) in _TABS.items()
    ]
    return Markup(
        h.fragment[h.span(".brand")["Tableside"], h.nav(".routes", aria_label="Main")[tabs]]
    )


def toast(news: Toast, serial: int) -> h.Renderable:
    """Draw the news of the last tap."""
    # A new id restarts the timer in CSS, and makes a screen reader repeat the same words.
    # A tap focuses it, which unfolds news that is too long for its place.
    place = h.p(id=f"toast-{serial}", class_=news.tone, tabindex=-1)
    return h.fragment[news.text and place[h.span[news.text]]]
