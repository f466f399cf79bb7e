"""Import from a file, pasted text or a share link, with a preview first."""

from collections.abc import Callable
from functools import lru_cache

import htpy as h

from tableside.core.refusal import Refusal
from tableside.storage.json_input import check_size
from tableside.transfer import backup, frames, share_codes

from ...runtime import Scene, Tap, Typed, action, on
from ...widgets import Prose, button, link, notice, panel, row
from . import offer
from .scanner import scan_button

_FAULT = "fault"
_decoded = lru_cache(maxsize=1)(share_codes.decode)


def screen(scene: Scene) -> h.Node:
    """Draw the preview of what has come in, or else the ways to bring something in."""
    try:
        incoming = _incoming(scene)
    except Refusal as refusal:
        body: h.Node = [
            notice("This link cannot be read.", str(refusal), urgent=True),
            _sources(scene),
        ]
    else:
        body = _preview(scene, incoming) if incoming else _sources(scene)
    return h.div(".narrow")[h.header(".title")[h.h1["Import"], scan_button()], body]


def _incoming(scene: Scene) -> backup.Backup | None:
    """Return what was chosen or pasted, or else what the address holds."""
    if scene.session.route.startswith(frames.ROUTE) and not scene.session.incoming:
        raise Refusal(
            "It is one frame of a longer code, and a camera app reads only one. "
            "Tap Scan, here or in your Home Screen app, and point it at the code."
        )
    code = scene.segment(1)
    return scene.session.incoming or (_decoded(code) if code else None)


def _pasted(typed: Typed) -> Prose:
    return Prose(typed, "A backup, share link or share code")


def _sources(scene: Scene) -> h.Node:
    """Draw the fields for a file and for pasted text."""
    fault = scene.typed.get(_FAULT)
    # No `accept`: the iPad's picker would grey out .json files.
    picker = h.input(type="file", data_saves=read_file.name)
    return [
        fault and notice("Nothing was imported.", fault, urgent=True),
        panel("From a file", h.label(".field")[h.span["Backup file (.json or .txt)"], picker]),
        panel(
            "From text", _pasted(scene.typed), row(button("Preview", on(read_pasted), "primary"))
        ),
    ]


@action
def read_file(tap: Tap) -> None:
    """Read the chosen file, for the preview."""

    def read() -> backup.Backup:
        assert tap.file
        check_size(tap.file.size)
        return share_codes.read_file(tap.file.data)

    _take(tap, read)


@action
def read_pasted(tap: Tap) -> None:
    """Read the pasted text, for the preview."""
    _take(tap, lambda: share_codes.read_pasted(_pasted(tap.typed).value))


def _take(tap: Tap, read: Callable[[], backup.Backup]) -> None:
    """Keep what `read` returns for the preview, or else why it refused."""
    try:
        tap.session.incoming = read()
    except Refusal as refusal:
        tap.session.fields[_FAULT] = str(refusal)
    else:
        tap.session.fields.clear()  # a reload keeps the choices that were made for an earlier file


def _preview(scene: Scene, incoming: backup.Backup) -> h.Node:
    """Draw what the import would do, and the button that does it."""
    offered = offer.of(scene, incoming)
    return [
        scene.page.features().in_safari_tab
        and bool(scene.segment(1))
        and notice(
            "Using the Home Screen app?",
            "It has its own storage. Paste this link under Import there.",
        ),
        offered.draw(),
        h.div(".row.decide")[
            [button(offered.verb, on(restore), "primary", "check"), link("Cancel", "#/")]
            if offered.verb
            else [link("Done", "#/", "primary"), h.span[offer.NOTHING]]
        ],
    ]


@action
def restore(tap: Tap) -> None:
    """Import what is in the preview, and go to where it can be seen."""
    if (incoming := _incoming(tap)) is None:
        raise Refusal("Choose a file, or paste some text, first.")
    offered = offer.of(tap, incoming)
    tap.say(offered.save(tap.store))
    tap.page.ask_to_persist()
    tap.page.go(offered.route, replace=True)
