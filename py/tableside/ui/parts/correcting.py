"""The dialog in which a wrong fact is put right, with a reason for the log."""

from collections.abc import Callable

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character, Outcome

from ..controls import Control
from ..scene import Scene
from ..widgets import button, dialogs, fields


def opener(control: Control, what: str = "") -> Markup:
    return button("Correct by hand", control, "", "pencil", after=what and f": {what}")


def frame(
    scene: Scene,
    title: str,
    *body: h.Node,
    attempt: Callable[[], Outcome[Character]],
    submit: Control,
) -> h.Element:
    """`attempt` is the correction with no reason given, to show what it would do."""
    return dialogs.frame(
        scene,
        title,
        body,
        fields.text(scene.form, "Reason, for the log", "reason"),
        dialogs.preview(lambda: attempt().told),
        submit=("Correct", submit),
    )
