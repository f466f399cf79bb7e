"""Keep things in the library: what a form holds, or a whole character as a creature."""

from dataclasses import replace
from typing import Any

import htpy as h

from tableside.core.character import Character
from tableside.core.game import Kind
from tableside.core.refusal import Refusal
from tableside.library.pack import Entry, Pack
from tableside.storage import packs
from tableside.storage.documents import KEPT
from tableside.table.numbered_names import unnumbered

from ...games import views
from ...runtime import Control, Scene, Tap, action, adjustment, character_dialog, on
from ...widgets import Text, button, dialogs
from . import shelf

_KEPT_AS = "kept as"


def row(scene: Scene, kind: Kind, key: int, origin: str = "", sort: str = "") -> h.Element:
    """Draw a form's button for keeping its thing, and say where that came from."""
    kept = scene.typed.get(_KEPT_AS)
    return h.div(".row.keeping")[
        button("Keep in the library", on(keep, kind, key, sort), "plain", "bookmark-plus"),
        h.p(".hint", role="status")[kept or (origin and f"Copied from {origin}.")],
    ]


@adjustment
def keep(tap: Tap, kind: Kind, key: int, sort: str) -> None:
    """Keep what the form holds now. The form stays open, and the sheet is as it was."""
    character, typed, model, _ = shelf.start(tap, tap.character(Character), kind, key)
    thing = views(character.game).editor(typed, character, kind, key, sort, model).read()
    tap.session.front[_KEPT_AS] = store(tap, packs.entry_of(character.game, kind, thing, character))
    tap.hide_toast()


def store(tap: Tap, entry: Entry) -> str:
    """Save an entry in the library, and return the news of it."""
    packs.check(Pack(entries=(entry,)))
    old = entry.id or packs.kept_as(tap.store, entry.game, entry.kind, entry.name)
    told = f"{entry.name} is {'changed' if old else 'kept'} in the library."
    tap.commit(told=told, values=[(KEPT, packs.kept_with(tap.store, entry))])
    if tap.store.storage.trouble:
        tap.warn(told := f"Not saved: {entry.name} lasts only while this tab is open.")
    return told


def _name(scene: Scene) -> Text:
    """Return the field for a creature's name in the library."""
    character = scene.character(Character)
    return Text(scene.typed, "Name in the library", unnumbered(character.name))


@character_dialog
def creature_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form that keeps a character in the library, as a creature."""
    name = _name(scene)
    old = packs.kept_as(scene.store, character.game, "creature", name.value)
    return dialogs.frame(
        scene,
        "Keep in the library",
        name,
        h.p(".hint")[
            f"This replaces the {old.name} that is there. Another name keeps both."
            if old
            else "A copy is kept, unhurt and rested, to put on the table as often as you like."
        ],
        submit=("Replace" if old else "Keep", on(keep_creature)),
    )


@action
def keep_creature(tap: Tap) -> None:
    """Keep a character in the library, under the name that is typed."""
    character = tap.character(Character)
    if not character.finished:
        raise Refusal(f"Finish making {character.name} first.")
    named = replace(character, name=_name(tap).required)
    store(tap, packs.entry_of(character.game, "creature", named))


def form_dialog(
    scene: Scene,
    kind: Kind,
    saved: Any,
    name: Text,
    fields: h.Node,
    *,
    title: str,
    submit: tuple[str, Control],
    remove: Control | None = None,
    also: h.Node = None,
    picks: h.Node = None,
    sort: str = "",
    style: str = "",
) -> h.Element:
    """Draw the dialog for a thing that the library can hold.

    It adds one under `title`, with `picks` beneath its name, or edits `saved` if that has a key.
    """
    return dialogs.frame(
        scene,
        f"Edit {saved.name}" if saved.key else title,
        name,
        picks,
        fields,
        row(scene, kind, saved.key, saved.origin, sort),
        also=bool(saved.key) and [remove and button("Remove", remove, "danger", "trash"), also],
        submit=submit,
        style=style,
    )
