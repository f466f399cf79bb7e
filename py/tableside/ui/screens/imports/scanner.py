"""Gather a text from the camera, pictures or a paste, in the Scan dialog, and hand it on."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager

import htpy as h
from markupsafe import Markup

from tableside.core.refusal import Refusal
from tableside.core.words import listed
from tableside.transfer import frames, share_codes

from ...runtime import Scene, Tap, Typed, adjustment, dialog, handlers, on
from ...widgets import Hidden, Prose, button, dialogs, notice, row
from ...widgets.icons import icon
from . import scan_state, scanned
from .scan_state import FAULT, NEWS, OWN

# static/js/camera.js fills the first two.
CAMERA, SEEN = f"{OWN}camera", f"{OWN}seen"
_CAUGHT, _TAKEN, _ROUND = f"{OWN}caught", f"{OWN}taken", f"{OWN}round"
_TRIES, _FRONT = f"{OWN}tries", f"{OWN}front"

_TROUBLE = {
    "refused": ("The camera was refused.", "Allow it in the browser’s settings."),
    "busy": ("The camera is busy.", "Close any other app that is using it."),
    "muted": ("The camera is paused.", "A call, another app or a privacy switch may have it."),
    "missing": ("No camera was found.", "Connect one."),
    "insecure": ("The camera needs an https address.", "Open Tableside at one."),
    "broken": ("The code reader did not load.", "Reload Tableside."),
}
_BARE_CODE = re.compile("[A-Za-z0-9_.-]{60,}")
_FEW = 5


def _pasted(typed: Typed) -> Prose:
    return Prose(typed, "Or paste a link or code", rows=1)


@dialog
def scan(scene: Scene) -> h.Node:
    """Draw the Scan dialog."""
    typed, waiting = scene.typed, scan_state.waiting(scene)
    camera = typed.get(CAMERA, "")
    trouble = _TROUBLE.get(camera)
    lens = h.qr_camera(
        "#qr-camera",
        hidden=bool(trouble),
        data_saves=seen.name,
        data_paused=bool(waiting),
        data_facing="user" if typed.get(_FRONT) else "environment",
        data_tries=typed.get(_TRIES),
        data_round=typed.get(_ROUND),
    )
    if waiting:
        excuse, body = None, [h.div(".waiting")[handlers.draw(waiting, scene)]]
    else:
        retry = button("Try again", Hidden(typed, _TRIES, 0).filled_with(_next(typed, _TRIES)))
        excuse = trouble and notice(*trouble, retry, urgent=True)
        body = [h.div(".progress", role="status")[_status(typed, camera)], *_sources(typed, camera)]
    viewfinder = h.div(".viewfinder")[lens, excuse]
    return dialogs.frame(scene, "Scan", viewfinder, body, style="scanning")


def _status(typed: Typed, camera: str) -> h.Node:
    """Say how the scanning is going, or what to do next."""
    if fault := typed.get(FAULT):
        return h.p(".refusal")[fault]
    if news := typed.get(NEWS):
        return [
            h.p[h.b[news], " Show the next code."],
            button("Read it again", on(read_again), "plain"),
        ]
    if caught := _caught(typed):
        return _progress(frames.alike(caught, caught[-1]))
    if camera == "broken":  # pictures need the reader too
        return h.p["Or paste the link."]
    if camera in _TROUBLE:
        return h.p["Or choose a picture of the code, or paste its link."]
    return h.p["Fill the square with the code." if camera else "Waiting for the camera…"]


def _progress(parts: list[frames.Frame]) -> h.Node:
    """Draw how many frames of a long code have been caught."""
    total = parts[0].total
    missing = sorted(set(range(1, total + 1)) - {part.number for part in parts})
    return [
        h.progress(value=len(parts), max=total, aria_label="Frames caught"),
        h.p[
            h.b[f"{len(parts)} of {total} frames."],
            f" Still to come: {listed([str(n) for n in missing])}."
            if len(missing) <= _FEW
            else " Hold steady.",
        ],
    ]


def _sources(typed: Typed, camera: str) -> list[h.Element]:
    """Draw the other ways in: pictures, another camera, and a paste."""
    picker = h.input(type="file", accept="image/*", multiple=True, data_pictures=True)
    return [
        row(
            h.label(".button.file-button")[icon("image"), "Choose pictures", picker],
            camera == "several" and button("Switch camera", on(switch_camera), "", "camera"),
        ),
        h.div(".pasting")[
            # A new id empties the box, which patching would take to be unchanged.
            h.div(id=f"pasted-{_next(typed, _ROUND)}")[_pasted(typed)],
            button("Read", on(read_pasted)),
        ],
    ]


def _next(typed: Typed, counter: str) -> int:
    """Return one more than a counter that is kept among the fields."""
    return Hidden(typed, counter, 0).value + 1


def _caught(typed: Typed) -> list[frames.Frame]:
    """Return the frames that have been caught so far."""
    return [frames.Frame(*frame) for frame in json.loads(typed.get(_CAUGHT, "[]"))]


@adjustment
def switch_camera(tap: Tap) -> None:
    """Switch between the front camera and the back."""
    tap.session.dialog_fields[_FRONT] = "" if tap.typed.get(_FRONT) else "on"


@adjustment
def read_again(tap: Tap) -> None:
    """Forget which codes were taken, so that the one in view is read again."""
    scan_state.resume(tap)
    tap.session.dialog_fields.update({_TAKEN: "", _ROUND: str(_next(tap.typed, _ROUND))})


@adjustment
def seen(tap: Tap, in_picture: bool = False) -> None:
    """Take what one QR code says. A picture that showed none says nothing."""
    text = tap.session.dialog_fields.pop(SEEN, "")
    if scan_state.waiting(tap):
        return
    with _faults_shown(tap):
        if not text:
            raise Refusal("No code was found in that picture. Try a closer, sharper one.")
        if share_codes.ROUTE not in text and not _BARE_CODE.fullmatch(text):
            raise Refusal("That is not a Tableside code.")
        _take(tap, text, once=not in_picture)


@adjustment
def read_pasted(tap: Tap) -> None:
    """Take the link or code that is pasted."""
    field, fields = _pasted(tap.typed), tap.session.dialog_fields
    with _faults_shown(tap):
        _take(tap, field.value.strip(), once=False)
        fields.update({field.name: "", _ROUND: str(_next(tap.typed, _ROUND))})


@contextmanager
def _faults_shown(tap: Tap) -> Iterator[None]:
    """Keep a refusal in view. The dialog's own would last only until the camera's next frame."""
    fields = tap.session.dialog_fields
    try:
        yield
    except Refusal as refusal:
        fields[FAULT] = str(refusal)


def _take(tap: Tap, text: str, *, once: bool) -> None:
    """Take a frame or a whole code, and hand the text on once it is complete.

    `once` passes over a code that was taken before, which may still be in view.
    """
    fields, frame = tap.session.dialog_fields, frames.read(text)
    name = frame.check if frame else hashlib.sha256(text.encode()).hexdigest()[:16]
    taken = fields.get(_TAKEN, "").split()
    if once and name in taken:
        if name != taken[-1]:
            fields.update({NEWS: "That code was read already.", FAULT: ""})
        return
    fields.update({NEWS: "", FAULT: ""})
    if frame:
        caught = frames.add(_caught(fields), frame)
        # Frames that fail their check are let go, as those of a whole code are.
        parts = frames.alike(caught, frame)
        fields[_CAUGHT] = json.dumps([other for other in caught if other not in parts])
        if (whole := frames.join(caught, frame)) is None:
            fields[_CAUGHT] = json.dumps(caught)
            return
        text = whole
    fields.update({_TAKEN: " ".join([*taken, name]), NEWS: "Code read."})
    scanned.receive(tap, text)


def scan_button(style: str = "") -> Markup:
    """Draw the button that opens the Scan dialog."""
    return button("Scan", on(scan), style, "scan-line")
