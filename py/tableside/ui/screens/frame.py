"""What surrounds every screen: the routes, the top bar and the notices."""

import re
from functools import lru_cache
from importlib import import_module

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character
from tableside.core.refusal import Refusal
from tableside.saves.documents import SETTINGS

from ..parts import preferences
from ..runtime import Scene, Tap, action, adjustment, on
from ..runtime.app import Frame
from ..runtime.scene import Toast
from ..widgets import button, empty, link, notice
from ..widgets.icons import Icon, icon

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

_ROOM_FOR_A_NAME = 16
_INTACT = "Your earlier saves are intact."
_TORN = "One change was saved only in part, so back up before you close this tab."

_TABS: dict[str, tuple[str, Icon]] = {
    "": ("Characters", "users"),
    "dice": ("Dice", "dices"),
    "table": ("Table", "swords"),
    "library": ("Library", "library-big"),
    "rules": ("Rules", "book-open"),
    "settings": ("Settings", "settings"),
}


def screen(scene: Scene) -> h.Node:
    if (module := SCREENS.get(scene.segment(0))) is None:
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
    return scene.segment(0) in ("character", "table")


def title(scene: Scene) -> str:
    found = scene.library.find(scene.who) if scene.who else None
    name = found.name if isinstance(found, Character) else _TABS[_tab(scene)][0]
    return f"{name} · Tableside"


def _tab(scene: Scene) -> str:
    first = scene.segment(0)
    return first if first in _TABS else "settings" if first == "licences" else ""


def _forget_typing(tap: Tap) -> None:
    """What was typed would hide what undo has put back. The GM's targets are not typing."""
    tap.forget(*(name for name in tap.session.fields if not name.startswith("target of")))


@adjustment
def undo(tap: Tap) -> None:
    tap.say(f"Undone: {tap.library.travel('done')}")
    _forget_typing(tap)


@adjustment
def redo(tap: Tap) -> None:
    tap.say(f"Redone: {tap.library.travel('undone')}")
    _forget_typing(tap)


def bar(scene: Scene) -> h.Node:
    done, undone = scene.library.history.top("done"), scene.library.history.top("undone")
    real = scene.library.read(SETTINGS).real_dice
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
    switch = on(preferences.switch_real_dice)
    return button("Real dice", switch, "plain real", "hand", note="I throw my own", pressed=real)


def _brief(scene: Scene, label: str) -> str:
    """On a character's own sheet, a long name must not crowd out what they did."""
    label = re.split(r" \(\d*d\d", label)[0]  # the dice of a roll are in the log
    found = scene.library.find(scene.who) if scene.who else None
    if isinstance(found, Character) and len(found.name) > _ROOM_FOR_A_NAME:
        return label.replace(found.name, f"{found.name[: _ROOM_FOR_A_NAME - 6].rstrip()}…")
    return label


@lru_cache
def _navigation(here: str) -> Markup:
    tabs = [
        h.a(href=f"#/{route}", aria_current="page" if route == here else None)[icon(picture), name]
        for route, (name, picture) in _TABS.items()
    ]
    return Markup(
        h.fragment[h.span(".brand")["Tableside"], h.nav(".routes", aria_label="Main")[tabs]]
    )


@action
def retry_saving(tap: Tap, forget: bool = False) -> None:
    tap.library.storage.write(tap.library.history.clear() if forget else {})
    tap.say("Still not saved." if tap.library.storage.trouble else "Everything is saved.")


@action
def dismiss_crash(tap: Tap) -> None:
    tap.session.crash = ""


@action
def copy_crash(tap: Tap) -> None:
    tap.page.copy(tap.session.crash, lambda done: on(copied, done))


@action
def copied(tap: Tap, done: bool) -> None:
    if not done:
        raise Refusal("The browser would not copy that. Select the text and copy it by hand.")
    tap.say("Copied.")


@action
def update(tap: Tap) -> None:
    tap.page.update()


def notices(scene: Scene) -> h.Node:
    trouble, crash = scene.library.storage.trouble, scene.session.crash
    return [
        trouble and _not_saved(trouble, scene.library.storage.torn),
        crash
        and notice(
            "Something went wrong",
            [
                "Your characters are as they were last saved.",
                h.details[h.summary["Details"], h.pre[crash]],
            ],
            button("Copy details", on(copy_crash)),
            button("Dismiss", on(dismiss_crash)),
            urgent=True,
        ),
        scene.page.features().offline == "update"
        and not trouble
        and notice(
            "An update is ready",
            "It takes a few seconds, and your characters carry over.",
            button("Update now", on(update), "primary"),
        ),
    ]


def _not_saved(trouble: str, torn: bool) -> h.Element:
    from ..parts import backups  # seldom needed

    return notice(
        "Not saved",
        f"{trouble} {_TORN if torn else _INTACT} Newer changes last only while this tab is open.",
        button("Download a backup", on(backups.download), "primary"),
        button("Try again", on(retry_saving)),
        button("Forget undo to make room", on(retry_saving, forget=True)),
        urgent=True,
    )


def toast(news: Toast, serial: int) -> h.Renderable:
    # A new id restarts the timer in CSS, and makes a screen reader repeat the same words.
    # A tap focuses it, which unfolds news that is too long for its place.
    place = h.p(id=f"toast-{serial}", class_=news.tone, tabindex=-1)
    return h.fragment[news.text and place[h.span[news.text]]]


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
    around={"bar": bar, "notices": notices, "cue": cue},
    toast=toast,
    title=title,
    is_worth_keeping=is_sheet,
)
