"""Ask for the faces of real dice. The waiting action is replayed with each answer."""

import re

import htpy as h

from tableside import dice
from tableside.core.refusal import Refusal
from tableside.core.words import capital

from ..runtime import Scene, Tap, Typed, adjustment, handlers, on
from ..runtime.scene import DiceWanted
from ..widgets import Faces, button, dialogs

MOST_BUTTONS = 20


def _faces(typed: Typed) -> Faces:
    return Faces(typed, "Faces", hint="For several dice, put a space between faces.")


def question(scene: Scene, asked: DiceWanted) -> h.Node:
    """Draw the dialog that asks what the dice show."""
    so_far = f"So far: {', '.join(map(str, asked.faces[-8:])) or 'none'}"
    return dialogs.frame(
        scene,
        f"Throw {asked.number if asked.number > 1 else 'a '}d{asked.sides}",
        # Always one line each, so that the keys stay where they are.
        h.p(".one-line")[h.strong[": ".join(filter(None, [asked.whose, capital(asked.purpose)]))]],
        h.p(".hint.one-line")[so_far],
        asked.sides <= MOST_BUTTONS and _keys(asked),
        _faces(scene.typed),
        submit=("Use these faces", on(answer_with_typed)),
        also=button("Roll the rest for me", on(answer_with_typed, rest=True)),
    )


def _keys(asked: DiceWanted) -> h.Element:
    """Draw a key for each face.

    Two quick taps on a face are two dice only while two of that size are wanted.
    """
    controls = {
        face: on(answer_with_face, face, asked.sides)._replace(repeats=asked.number > 1)
        for face in range(1, asked.sides + 1)
    }
    return h.div(".numbers")[[button(str(face), key, "key") for face, key in controls.items()]]


@adjustment
def answer_with_face(tap: Tap, face: int, sides: int) -> None:
    """Answer with one face.

    `sides` makes each die's keys different controls, which a double tap cannot cross.
    """
    _replay(tap, [face], rest=False)


@adjustment
def answer_with_typed(tap: Tap, rest: bool = False) -> None:
    """Answer with the faces that are typed. With `rest`, the app rolls any more."""
    field = _faces(tap.typed)
    faces = _percentiles(field, _waiting(tap)) or field.value
    if not faces and not rest:
        raise Refusal("Tap or type what the dice show.")
    _replay(tap, faces, rest)


def _percentiles(field: Faces, asked: DiceWanted) -> list[int]:
    """Read each d100 from its two dice, as in "70 3" or "00 0"."""
    pairs = re.findall(r"\b([0-9]0)[\s,+]+([0-9])\b", field.text)
    if asked.sides == 100 and len(pairs) == asked.number and 2 * len(pairs) == len(field.value):
        return [int(tens) + int(units) or 100 for tens, units in pairs]
    return []


def _waiting(tap: Tap) -> DiceWanted:
    """Return the tap that is waiting for dice, or refuse if none is."""
    if tap.session.question is None:
        raise Refusal("No dice are being asked for.")
    return tap.session.question


def _replay(tap: Tap, faces: list[int], rest: bool) -> None:
    """Run the waiting tap again, with these faces after those already given."""
    asked = _waiting(tap)
    again = Tap(tap.store, tap.page, tap.session, asked.typed, asked.control.who)
    again.dice = dice.Given(asked.faces + faces, tap.dice if rest else None)
    handlers.run(asked.control, again)
