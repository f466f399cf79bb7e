"""Asks for the faces of real dice. The waiting action is replayed with each answer."""

import re
from typing import NamedTuple

import htpy as h

from tableside.core.refusal import Refusal

from .controls import adjustment, on
from .form import Form
from .scene import Question, Scene, Tap
from .widgets import button, dialogs, fields

MOST_BUTTONS = 20


class Answer(NamedTuple):
    faces: list[int]
    rest: bool


@adjustment
def answered(tap: Tap) -> None:
    """Reached only when no action is waiting."""
    raise Refusal("No dice are being asked for.")


def answer(action: str, form: Form) -> Answer | None:
    if action != on(answered).name:
        return None
    if not form.faces("faces") and not form.flag("rest"):
        raise Refusal("Tap or type what the dice show.")
    return Answer(_percentiles(form) or form.faces("faces"), form.flag("rest"))


def _percentiles(form: Form) -> list[int]:
    """Each d100 read from its two dice, as in "70 3" or "00 0"."""
    pairs = re.findall(r"\b([0-9]0)[ ,+]+([0-9])\b", form.text("faces"))
    wanted = form.or_zero("count") * (form.optional("sides") == 100)
    if 2 * len(pairs) == len(form.faces("faces")) and len(pairs) == wanted:
        return [int(tens) + int(units) or 100 for tens, units in pairs]
    return []


def question(scene: Scene) -> h.Node:
    if (asked := scene.session.question) is None:
        return None
    wanted = {"count": asked.number, "sides": asked.sides}
    so_far = f"So far: {', '.join(map(str, asked.faces[-8:])) or 'none'}"
    return dialogs.frame(
        scene,
        f"Throw {asked.number if asked.number > 1 else 'a '}d{asked.sides}",
        # Always one line, so that the keys stay where they are.
        h.p(".hint.one-line")[asked.whose and [h.strong[f"For {asked.whose}"], " · "], so_far],
        asked.sides <= MOST_BUTTONS and _keys(asked),
        fields.text(
            scene.form, "Faces", "faces", hint="For several dice, put a space between faces."
        ),
        submit=("Use these faces", on(answered, **wanted)),
        also=button("Roll the rest for me", on(answered, rest=1, **wanted)),
    )


def _keys(asked: Question) -> h.Element:
    """Two quick taps on a face are two dice only while two of that size are wanted."""
    controls = {
        face: on(answered, faces=face, sides=asked.sides)._replace(repeats=asked.number > 1)
        for face in range(1, asked.sides + 1)
    }
    return h.div(".numbers")[[button(str(face), key, "key") for face, key in controls.items()]]
