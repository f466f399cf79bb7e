"""Change this device's settings, which undo leaves alone."""

from dataclasses import replace
from typing import Any, Literal

from markupsafe import Markup

from tableside.storage.documents import SETTINGS

from ..runtime import Scene, Tap, adjustment, on
from ..widgets import button

Theme = Literal["system", "light", "dark"]


def change(tap: Tap, **changes: Any) -> None:
    """Save changes to the settings."""
    tap.store.keep(SETTINGS, replace(tap.store.read(SETTINGS), **changes))


@adjustment
def switch_real_dice(tap: Tap) -> None:
    """Switch between real dice and the app's own."""
    real = not tap.store.read(SETTINGS).real_dice
    change(tap, real_dice=real)
    tap.say("Each roll now asks what your own dice show." if real else "Tableside rolls for you.")


@adjustment
def switch_sound(tap: Tap) -> None:
    """Switch the sound of dice on or off."""
    change(tap, sound=not tap.store.read(SETTINGS).sound)


@adjustment
def set_theme(tap: Tap, theme: Theme) -> None:
    """Choose the light theme, the dark one, or the device's."""
    change(tap, theme=theme)


@adjustment
def stay_awake(tap: Tap, wanted: bool) -> None:
    """Ask for the screen to stay awake, or stop asking."""
    change(tap, keep_awake=wanted)


def real_dice_button(scene: Scene) -> Markup:
    """Draw the switch for real dice."""
    is_on = scene.store.read(SETTINGS).real_dice
    return button(
        "Real dice", on(switch_real_dice), "", "hand", note="I throw my own", pressed=is_on
    )


def keep_awake_button(scene: Scene) -> Markup:
    """Draw whether the screen is held awake, which the setting only asks for."""
    features = scene.page.features()
    return button(
        "Stay awake",
        on(stay_awake, features.awake == "off"),
        "",
        "sun",
        note="The browser refused" if features.awake == "refused" else "",
        why_not="" if features.can_stay_awake else "This browser cannot",
        pressed=features.awake == "on",
    )
