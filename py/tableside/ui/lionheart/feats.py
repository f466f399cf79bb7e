"""List, choose and edit feats, class features and traits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

import htpy as h

from tableside.core import keyed
from tableside.core.words import listed, plural
from tableside.library.pack import Entry, Pack
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.classes import adoption, suggested
from tableside.lionheart.edits import features
from tableside.lionheart.facts.possessions import Feature, FeatureKind
from tableside.lionheart.targets import TARGETS

from ..parts.library import keep_entry, shelf
from ..parts.sheet.modifiers import Modifiers
from ..runtime import Control, Scene, Tap, Typed, adjustment, character_dialog, move, on
from ..widgets import Form, Prose, Radios, Text, button, dialogs, panel
from . import class_suggestions

_KINDS: tuple[FeatureKind, ...] = get_args(FeatureKind)


def section(character: Character) -> h.Element:
    """Draw the list of feats and features."""
    rows = [
        h.li[
            button(
                feature.name, on(edit, feature.key), "plain grow", note=_note(character, feature)
            )
        ]
        for feature in character.features
    ]
    add = button("Add a feat", on(edit), "plain", "plus")
    return panel("Feats and features", h.ul(".list")[rows], tools=add)


def _note(character: Character, feature: Feature) -> str:
    """Say what a feature is and does, in a line."""
    text = feature.text if len(feature.text) < 200 else f"{feature.text[:198]}…"
    return " · ".join(filter(None, [feature.kind, TARGETS.described(character, feature), text]))


class FeatureForm(Form):
    """Ask for a feat, a class feature or a trait."""

    def __init__(
        self, typed: Typed, character: Character, key: int, model: Feature | None = None
    ) -> None:
        self.saved = saved = keyed.edited(character.features, key, model or Feature(name="New"))
        self.name = Text(typed, "Name", saved.name if key else "")
        self.kind = Radios(typed, "What it is", _KINDS, saved.kind)
        self.text = Prose(typed, "What it does", saved.text, rows=3)
        self.modifiers = Modifiers(typed, character, saved.modifiers)

    @property
    def value(self) -> Feature:
        """Return the feature that is entered."""
        return replace(
            self.saved,
            name=self.name.value,
            kind=self.kind.value,
            text=self.text.value,
            modifiers=self.modifiers.value,
        )

    def draw(self) -> h.Node:
        return [self.kind, self.text, self.modifiers]


def _picks(
    character: Character, control: Callable[[Pack, Entry, str], Control], pack: Pack, entry: Entry
) -> h.Node:
    """Draw a feat's pick, or one for each weapon. One that is held keeps its place."""
    weapons = features.weapon_names(character) if entry.data.get("for_a_weapon") else [""]
    return [
        shelf.pick(
            pack,
            replace(entry, name=name),
            control(pack, entry, weapon),
            "Taken" if keyed.named(character.features, name) else "",
        )
        for weapon in weapons
        for name in [features.name_for(entry.name, weapon)]
    ]


@character_dialog
def picker(character: Character, scene: Scene) -> h.Node:
    """Offer the feats that levels have brought. It stays open until the last is chosen."""
    offered = shelf.offered(scene, "lionheart", "ability")
    found = [hit for hit in offered if hit[1].data.get("kind", "feat") == "feat"]
    pick = partial(
        _picks, character, lambda pack, entry, weapon: on(take, pack.id, entry.name, weapon)
    )
    return dialogs.frame(
        scene,
        f"{plural(max(0, features.feats_owed(character)), 'feat')} to choose",
        dialogs.preview(lambda: _suggestion(scene, character)),
        shelf.picker(scene, found, pick),
        also=button("Your own feat", on(edit), "", "pencil"),
        submit=("Take as suggested", on(suggest)),
        style="wide",
    )


def _suggestion(scene: Scene, character: Character) -> str:
    """Say which feats are suggested."""
    after = suggested.feats(character, class_suggestions.library(scene)).character
    return f"Suggested: {listed(adoption.gains(character, after))}."


@adjustment
def take(tap: Tap, pack: str, name: str, weapon: str) -> None:
    """Take a feat, and close the picker if none is left to choose."""
    character = tap.character(Character)
    feat = shelf.copied(tap, character, "ability", pack, name)[0]
    taken = features.put(character, features.for_weapon(feat, weapon) if weapon else feat)
    if features.feats_owed(taken.character) <= 0:
        tap.close()
    tap.commit(taken)


@move
def suggest(character: Character, tap: Tap) -> Outcome:
    """Take the suggested feats."""
    return suggested.feats(character, class_suggestions.library(tap))


@character_dialog
def edit(character: Character, scene: Scene, key: int = 0) -> h.Node:
    """Draw the form for a feature, or with no `key` for a new one."""
    form = FeatureForm(
        scene.typed, character, key, shelf.start(scene, character, "ability", key).thing
    )
    found = [] if key else shelf.offered(scene, "lionheart", "ability")
    new = [hit for hit in found if not keyed.named(character.features, hit[1].name)]

    def on_pick(pack: Pack, entry: Entry, weapon: str) -> Control:
        return on(save, 0, shelf.pick_key(pack, entry), weapon)

    return keep_entry.form_dialog(
        scene,
        "ability",
        form.saved,
        form.name,
        form,
        title="Add a feat or feature",
        picks=shelf.picker(scene, new, partial(_picks, character, on_pick), name=form.name),
        submit=("Save", on(save, key)),
        remove=on(remove, key),
    )


@move
def save(character: Character, tap: Tap, key: int, picked: str = "", weapon: str = "") -> Outcome:
    """Save the feature that is entered or `picked`."""
    start = shelf.start(tap, character, "ability", key, picked)
    feature = FeatureForm(start.typed, character, key, start.thing).value
    feature = features.for_weapon(feature, weapon) if weapon else feature
    return features.put(start.character, feature)


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome:
    """Remove a feature."""
    return features.remove(character, key)
