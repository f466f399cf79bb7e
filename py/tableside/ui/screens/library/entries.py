"""Show an entry of the library, and make, change, copy or delete one."""

from dataclasses import replace

import htpy as h

from tableside.core.character import Character
from tableside.core.game import Kind
from tableside.core.refusal import Refusal
from tableside.core.words import listed
from tableside.library import catalogue
from tableside.library.pack import Entry
from tableside.storage import packs
from tableside.storage.documents import KEPT

from ...games import views
from ...parts.library import cards, keep_entry
from ...parts.sheet.effects import started_by_casting
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import button, dialogs
from . import creatures


def noun(game: str, kind: Kind) -> str:
    """Return a game's word for a kind of entry."""
    return views(game).kind_titles.get(kind, kind)


def _is_kept(scene: Scene, entry: Entry | None) -> bool:
    """Tell whether an entry is in the player's own pack."""
    return any(entry is kept for kept in scene.store.read(KEPT).entries)


@dialog
def details(scene: Scene, game: str, kind: Kind, pack: str, name: str) -> h.Node:
    """Draw an entry, with what can be done to it."""
    holder, entry = packs.find(scene.store, game, kind, pack, name)
    thing, edit = packs.built(entry), on(edit_form, game, kind, pack, name)
    texts = (getattr(thing, field, "") for field in ("text", "description", "notes"))
    source = f"From {holder.name}."
    return dialogs.frame(
        scene,
        entry.name,
        cards.card(thing) if isinstance(thing, Character) else entry.about and h.p[entry.about],
        [h.p(".prose")[text] for text in texts if text],
        started_by_casting(catalogue.model(game), getattr(thing, "effect", None)),
        bool(entry.other_names) and h.p(".hint")[f"Also found as {listed(entry.other_names)}."],
        h.p(".hint")[f"{source} It is not the game’s own." if holder.stand_in else source],
        also=[
            button("Delete", on(delete, game, kind, pack, name), "danger", "trash"),
            button("Edit", edit, "", "pencil"),
        ]
        if _is_kept(scene, entry)
        else button("Copy to change", edit, "", "copy"),
        submit=("Add to the table", on(creatures.add_form, game, pack, name))
        if kind == "creature"
        else None,
        game=game,
    )


class _Editing:
    """Edit a thing in the form that a sheet has for it, on someone made up to hold it."""

    def __init__(self, scene: Scene, game: str, kind: Kind, pack: str, name: str) -> None:
        forms = views(game)
        self.entry = packs.find(scene.store, game, kind, pack, name)[1] if name else None
        self.is_kept = _is_kept(scene, self.entry)
        self.holder = forms.holder(scene, kind, self.entry)
        if self.entry:
            thing = packs.built(self.entry)
            is_creature = isinstance(thing, Character)
            self.holder = (
                thing if is_creature else catalogue.take(self.holder, thing, self.entry).character
            )
        self.form = forms.editor(scene.typed, self.holder, kind, int(bool(self.entry)), "")


@dialog
def edit_form(scene: Scene, game: str, kind: Kind, pack: str = "", name: str = "") -> h.Node:
    """Draw the form that edits or copies an entry, or with no `name` makes a new one."""
    editing = _Editing(scene, game, kind, pack, name)
    copying = f"Copy {name}" if name else f"A new {noun(game, kind)}"
    return dialogs.frame(
        scene,
        f"Edit {name}" if editing.is_kept else copying,
        editing.form.fields,
        editing.is_kept and h.p(".hint")["Copies that are already on a sheet stay as they are."],
        submit=("Save" if editing.is_kept else "Keep", on(save, game, kind, pack, name)),
        style="wide" if kind in ("creature", "race") else "",
        game=game,
    )


@action
def save(tap: Tap, game: str, kind: Kind, pack: str, name: str) -> None:
    """Save the entry in the player's own pack."""
    editing = _Editing(tap, game, kind, pack, name)
    entry = packs.entry_of(game, kind, editing.form.read(), editing.holder)
    old = editing.entry if editing.is_kept else None
    if packs.kept_as(tap.store, game, kind, entry.name) not in (None, old):
        raise Refusal(f"Your library already has {entry.name}. Give this another name.")
    keep_entry.store(tap, replace(entry, id=old.id) if old else entry)


@action
def delete(tap: Tap, game: str, kind: Kind, pack: str, name: str) -> None:
    """Delete an entry from the player's own pack."""
    entry = packs.find(tap.store, game, kind, pack, name)[1]
    told = f"{name} is deleted from the library."
    tap.commit(told=told, values=[(KEPT, packs.without(tap.store, entry))])
