"""Importing from a file, pasted text or a share link, with a preview first."""

from itertools import islice

import htpy as h

from tableside.core.character import Character
from tableside.core.refusal import Refusal
from tableside.core.words import plural
from tableside.saves import backup, sharing
from tableside.saves.reading import check_size

from .controls import action, adjustment, on
from .games import views
from .scene import Scene, Session, Tap
from .sheet.log import when
from .widgets import badge, button, fields, link, notice, panel, row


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
        session.incoming = backup.read(data)
    except Refusal as refusal:
        session.fields["fault"] = str(refusal)


@action
def read_pasted(tap: Tap) -> None:
    try:
        tap.session.incoming = sharing.read_pasted(tap.form.get("pasted", ""))
    except Refusal as refusal:
        tap.session.fields["fault"] = str(refusal)


def _preview(scene: Scene, incoming: backup.Backup) -> h.Node:
    clashes = [saved for saved in incoming.characters if _differs(scene, saved.character)]
    others = [saved for saved in incoming.characters if not _differs(scene, saved.character)]
    return [
        scene.page.abilities().in_safari_tab
        and bool(scene.segment(1))
        and notice(
            "Using the Home Screen app?",
            "It has its own storage. Paste this link under Import there.",
        ),
        len(clashes) > 1
        and row(
            button("Replace all", on(choose_all, choice="replace")),
            button("Keep both of all", on(choose_all, choice="both")),
        ),
        [_clash(scene, saved) for saved in clashes],
        [_arrival(scene, saved) for saved in others],
        bool(incoming.device)
        and h.p(".hint")[
            "Favourite rolls are added to yours. The table and default house rules come too, "
            "if this device has none of its own."
        ],
        h.div(".row.decide")[
            button(
                f"Import {plural(len(incoming.characters), 'character')}",
                on(restore),
                "primary",
                "check",
            ),
            link("Cancel", "#/"),
        ],
    ]


def _differs(scene: Scene, character: Character) -> bool:
    here = scene.library.find(character.id)
    return isinstance(here, Character) and here != character


def _arrival(scene: Scene, saved: backup.Saved) -> h.Element:
    is_here = scene.library.find(saved.character.id) == saved.character
    mark = badge("Already here" if is_here else "New")
    return panel(saved.character.name, _version(saved), tools=mark)


def _clash(scene: Scene, saved: backup.Saved) -> h.Element:
    id = saved.character.id
    here = backup.Saved(scene.library.character(id), tuple(islice(scene.library.entries(id), 1)))
    choices = {"both": "Keep both", "replace": "Replace", "skip": "Keep only mine"}
    return panel(
        saved.character.name,
        h.div(".columns")[_version(here, "On this device"), _version(saved, "Coming in")],
        fields.radios(scene.form, "The two differ", f"clash:{id}", choices),
        style="marked",
    )


def _version(saved: backup.Saved, title: str = "") -> h.Element:
    character, entries = saved
    game = views(character.game)
    return h.div(class_=["version", character.game])[
        title and [h.h3[title], h.p[character.name]],
        h.p[f"{game.title} · {game.summary(character)}"],
        character.finished and h.div(".gauges")[game.gauges(character)],
        bool(entries) and h.p(".hint")[f"Last played {when(entries[-1].at)}"],
    ]


@adjustment
def choose_all(tap: Tap) -> None:
    for id in tap.form.ticked("clash"):
        tap.session.fields[f"clash:{id}"] = tap.form["choice"]


@action
def restore(tap: Tap) -> None:
    if (incoming := _incoming(tap)) is None:
        raise Refusal("Choose a file, or paste some text, first.")
    chosen = {id: tap.form[f"clash:{id}"] for id in tap.form.ticked("clash")}
    wanted = [saved for saved in incoming.characters if chosen.get(saved.character.id) != "skip"]
    both = [id for id, choice in chosen.items() if choice == "both"]
    tap.say(backup.restore(tap.library, incoming._replace(characters=wanted), both))
    tap.page.ask_to_persist()
    tap.page.go("#/", replace=True)
