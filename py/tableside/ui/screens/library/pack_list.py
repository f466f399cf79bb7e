"""List the packs on this device, and name, export or remove them."""

from dataclasses import replace

import htpy as h

from tableside.core.game import GAMES
from tableside.core.refusal import Refusal
from tableside.core.words import listed
from tableside.library.pack import Pack
from tableside.storage import documents, packs
from tableside.storage.documents import KEPT
from tableside.transfer import backup, share_codes

from ...games import views
from ...parts.transfer import backups, codes
from ...runtime import Scene, Tap, Typed, action, dialog, on
from ...widgets import Text, button, dialogs, link, panel, row, stand_in

_OWN = ""
"""In the place of an imported pack's id."""


def section(scene: Scene) -> h.Node:
    """Draw the player's own pack, the imported ones and the starters."""
    kept, imported = scene.store.read(KEPT), packs.imported(scene.store)
    own = _card(
        kept,
        h.p(".hint")["What you keep on this device. Export it as a pack for your players."],
        row(_exports(_OWN, kept), button("Name this pack", on(naming_form), "", "pencil")),
    )
    theirs = [
        _card(
            pack,
            row(
                _exports(pack.id, pack),
                button("Remove", on(remove, pack.id), "danger", "trash", after=f" {pack.name}"),
            ),
        )
        for pack in imported
    ]
    return [
        row(
            link("Import a pack", "#/import", "primary", "upload"),
            h.p(".hint")["A newer pack replaces the older, and changes no character."],
        ),
        h.div(".columns")[own, theirs, [_starter(game) for game in GAMES]],
    ]


def _starter(game: str) -> h.Element:
    """Draw a game's starter pack."""
    pack = packs.starter_file(game)
    return panel(pack.name, stand_in(pack.about))


def _card(pack: Pack, *more: h.Node) -> h.Element:
    """Draw a pack, and say what it holds."""
    count = len(pack.entries)
    games = listed(views(game).title for game in sorted({entry.game for entry in pack.entries}))
    held = f"{count:,} {'entry' if count == 1 else 'entries'} for {games}, version {pack.version}."
    return panel(
        pack.name,
        h.p[held if count else "Nothing yet."],
        stand_in(pack.about or "These are not the game’s own.")
        if pack.stand_in
        else pack.about and h.p[pack.about],
        more,
    )


def _exports(id: str, pack: Pack) -> h.Node:
    """Draw the buttons that export a pack, unless it is empty."""
    return bool(pack.entries) and [
        button("Export", on(export, id), "", "download", after=f" {pack.name}"),
        button("Show a code", on(code, id), "", "qr-code", after=f" for {pack.name}"),
    ]


def _pack(scene: Scene, id: str) -> Pack:
    """Return the imported pack with that id, or for "" the player's own."""
    pack = scene.store.read(documents.pack(id) if id else KEPT)
    if not pack.id:
        raise Refusal("That pack is no longer on this device.")
    return pack


@action
def export(tap: Tap, id: str) -> None:
    """Export a pack as a file."""
    pack = _pack(tap, id)
    name = backups.file_name(pack.name, pack.version)
    if backups.deliver_file(tap, name, backup.write(backup.of_pack(pack))):
        tap.say(f"Downloading {name}.")


def _faceless(pack: Pack) -> Pack:
    """Return a pack without its portraits, a few of which would fill the longest code."""
    entries = (
        replace(entry, data={key: value for key, value in entry.data.items() if key != "portrait"})
        for entry in pack.entries
    )
    return replace(pack, entries=tuple(entries))


@dialog
def code(scene: Scene, id: str) -> h.Node:
    """Draw a pack's code, or say that it is too big for one."""
    pack = _pack(scene, id)
    title, file = f"Share {pack.name}", button("Export a file", on(export, id), "", "download")
    try:
        text = share_codes.encode_backup(backup.of_pack(_faceless(pack)), pack.name)
    except Refusal:
        return dialogs.frame(scene, title, h.p["This pack is too big for a code."], also=file)
    return codes.show(scene, title, text, h.p(".hint")["It holds the whole pack."], also=file)


@action
def remove(tap: Tap, id: str) -> None:
    """Remove an imported pack."""
    told = f"{_pack(tap, id).name} is removed. No character changes."
    tap.commit(told=told, discard=[documents.pack(id).key])


def _naming(typed: Typed, kept: Pack) -> tuple[Text, Text]:
    """Return the fields for a pack's name and the line about it."""
    return Text(typed, "Name", kept.name), Text(typed, "A line about it", kept.about)


@dialog
def naming_form(scene: Scene) -> h.Node:
    """Draw the form that names the player's own pack."""
    fields = _naming(scene.typed, scene.store.read(KEPT))
    return dialogs.frame(scene, "Name this pack", fields, submit=("Save", on(rename)))


@action
def rename(tap: Tap) -> None:
    """Save the name of the player's own pack."""
    kept = tap.store.read(KEPT)
    name, about = _naming(tap.typed, kept)
    named = replace(kept, id=kept.id or tap.store.new_id(), name=name.required, about=about.value)
    tap.commit(
        told=f"Your pack is called {named.name}.", values=[(KEPT, named.with_entries(kept.entries))]
    )
