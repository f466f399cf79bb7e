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
    setting = tap.form.choice("setting", ("real_dice", "keep_awake"))
    change(tap, **{setting: not getattr(tap.library.read(SETTINGS), setting)})


@adjustment
def set_theme(tap: Tap) -> None:
    change(tap, theme=tap.form.choice("theme", ("system", "light", "dark")))


def keep_awake_button(scene: Scene) -> Markup:
    able = scene.page.abilities().can_stay_awake
    return button(
        "Stay awake",
        on(switch, setting="keep_awake"),
        "",
        "sun",
        why_not="" if able else "This browser cannot",
        pressed=able and scene.library.read(SETTINGS).keep_awake,
    )
