"""Importing from a file, pasted text or a share link, with a preview first."""

import htpy as h

from tableside.core.refusal import Refusal
from tableside.saves import backup, sharing
from tableside.saves.reading import check_size

from . import import_preview
from .controls import action, on
from .scene import Scene, Session, Tap
from .widgets import button, fields, link, notice, panel, row


def screen(scene: Scene) -> h.Node:
    try:
        incoming = _incoming(scene)
    except Refusal as refusal:
        body: h.Node = [
            notice("This link cannot be read.", str(refusal), urgent=True),
            _sources(scene),
        ]
    else:
        body = _preview(scene, incoming) if incoming else _sources(scene)
    return h.div(".narrow")[h.header(".title")[h.h1["Import"]], body]


def _incoming(scene: Scene) -> backup.Backup | None:
    if scene.session.incoming is None and scene.segment(1):
        scene.session.incoming = sharing.decode(scene.segment(1))
    return scene.session.incoming


def _sources(scene: Scene) -> h.Node:
    fault = scene.form.get("fault")
    return [
        fault and notice("Nothing was imported.", fault, urgent=True),
        panel(
            "From a file",
            # No `accept`: the iPad's picker would grey out .json files.
            h.label(".field")[h.span["Backup file (.json or .txt)"], h.input(type="file")],
        ),
        panel(
            "From text",
            fields.prose(
                "A backup, share link or share code", "pasted", scene.form.get("pasted", "")
            ),
            row(button("Preview", on(read_pasted), "primary")),
        ),
    ]


def receive(session: Session, size: int, data: bytes) -> None:
    try:
        check_size(size)
        _take(session, sharing.read_file(data))
    except Refusal as refusal:
        session.fields["fault"] = str(refusal)


@action
def read_pasted(tap: Tap) -> None:
    try:
        _take(tap.session, sharing.read_pasted(tap.form.get("pasted", "")))
    except Refusal as refusal:
        tap.session.fields["fault"] = str(refusal)


def _take(session: Session, incoming: backup.Backup) -> None:
    session.incoming = incoming
    session.fields.clear()  # a reload keeps the choices that were made for an earlier file


def _preview(scene: Scene, incoming: backup.Backup) -> h.Node:
    plan = import_preview.plan(scene, incoming)
    return [
        scene.page.abilities().in_safari_tab
        and bool(scene.segment(1))
        and notice(
            "Using the Home Screen app?",
            "It has its own storage. Paste this link under Import there.",
        ),
        import_preview.preview(scene, incoming, plan),
        h.div(".row.decide")[
            [button(f"Import {plan.brings}", on(restore), "primary", "check"), link("Cancel", "#/")]
            if plan.brings
            else [link("Done", "#/", "primary"), h.span["There is nothing new to import."]]
        ],
    ]


@action
def restore(tap: Tap) -> None:
    if (incoming := _incoming(tap)) is None:
        raise Refusal("Choose a file, or paste some text, first.")
    tap.say(import_preview.plan(tap, incoming).save(tap.library))
    tap.page.ask_to_persist()
    tap.page.go("#/", replace=True)
