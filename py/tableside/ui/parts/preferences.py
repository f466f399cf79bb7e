"""Handlers for this device's settings, which undo leaves alone."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from tableside.saves.documents import SETTINGS

from .controls import adjustment, on
from .scene import Scene, Tap
from .widgets import button


def change(tap: Tap, **changes: Any) -> None:
    tap.library.keep(SETTINGS, replace(tap.library.read(SETTINGS), **changes))


@adjustment
def switch(tap: Tap) -> None:
    setting = tap.form.choice("setting", ("real_dice",))
    change(tap, **{setting: not getattr(tap.library.read(SETTINGS), setting)})


@adjustment
def set_theme(tap: Tap) -> None:
    change(tap, theme=tap.form.choice("theme", ("system", "light", "dark")))


@adjustment
def stay_awake(tap: Tap) -> None:
    change(tap, keep_awake=tap.form.flag("wanted"))


def keep_awake_button(scene: Scene) -> Markup:
    """Shows whether the screen is held awake, which the setting only asks for."""
    abilities = scene.page.abilities()
    return button(
        "Stay awake",
        on(stay_awake, wanted="on" if abilities.awake == "off" else ""),
        "",
        "sun",
        note="The browser refused" if abilities.awake == "refused" else "",
        why_not="" if abilities.can_stay_awake else "This browser cannot",
        pressed=abilities.awake == "on",
    )
