"""Keeping things in the library: what a form holds, or a whole character as a creature."""

from dataclasses import replace

import htpy as h

from tableside.content.pack import Entry, Kind, Pack
from tableside.core.character import Character
from tableside.core.refusal import Refusal
from tableside.saves import packs
from tableside.saves.documents import KEPT
from tableside.table._names import unnumbered

from ..runtime import Scene, Tap, action, adjustment, dialog, on
from ..widgets import Text, button, dialogs
from . import editors

_KEPT_AS = "kept as"


def row(scene: Scene, kind: Kind, key: int, origin: str = "", sort: str = "") -> h.Element:
    kept = scene.typed.get(_KEPT_AS)
    return h.div(".row.keeping")[
        button("Keep in the library", on(keep, kind, key, sort), "plain", "bookmark-plus"),
        h.p(".hint", role="status")[kept or (origin and f"Copied from {origin}.")],
    ]


@adjustment
def keep(tap: Tap, kind: Kind, key: int, sort: str) -> None:
    """Keeps what the form holds now. The form stays open, and the sheet is as it was."""
    from . import shelf  # it imports this

    character, typed, model, _ = shelf.start(tap, tap.character(Character), kind, key)
    thing = editors.of(character.game).editor(typed, character, kind, key, sort, model).read()
    tap.session.front[_KEPT_AS] = store(tap, packs.entry_of(character.game, kind, thing, character))
    tap.hide_toast()


def store(tap: Tap, entry: Entry) -> str:
    packs.check(Pack(entries=(entry,)))
    old = entry.id or packs.kept_as(tap.library, entry.game, entry.kind, entry.name)
    told = f"{entry.name} is {'changed' if old else 'kept'} in the library."
    tap.save(told, values=[(KEPT, packs.keeping(tap.library, entry))])
    if tap.library.storage.trouble:
        tap.warn(told := f"Not saved: {entry.name} lasts only while this tab is open.")
    return told


def _name(scene: Scene) -> Text:
    character = scene.character(Character)
    return Text(scene.typed, "Name in the library", unnumbered(character.name))


@dialog
def creature_form(scene: Scene) -> h.Node:
    """Keeps the character that the control is about, as a creature."""
    character, name = scene.character(Character), _name(scene)
    old = packs.kept_as(scene.library, character.game, "creature", name.value)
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
    character = tap.character(Character)
    if not character.finished:
        raise Refusal(f"Finish making {character.name} first.")
    named = replace(character, name=_name(tap).required)
    store(tap, packs.entry_of(character.game, "creature", named))
