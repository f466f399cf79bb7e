"""Feats, class features and traits."""

from dataclasses import replace
from typing import get_args

import htpy as h

from tableside.core import keyed
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.editing import features
from tableside.lionheart.facts.possessions import Feature, FeatureKind
from tableside.lionheart.targets import TARGETS

from ..parts.from_paper import counting
from ..parts.library import keeping, shelf
from ..parts.sheet.modifiers import Modifiers
from ..runtime import Scene, Tap, Typed, dialog, move, on
from ..widgets import Form, Prose, Radios, Text, button, panel

_KINDS: tuple[FeatureKind, ...] = get_args(FeatureKind)


def section(character: Character) -> h.Element:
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
    text = feature.text if len(feature.text) < 200 else f"{feature.text[:198]}…"
    return " · ".join(filter(None, [feature.kind, TARGETS.described(character, feature), text]))


class FeatureForm(Form):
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
        return replace(
            self.saved,
            name=self.name.value,
            kind=self.kind.value,
            text=self.text.value,
            modifiers=self.modifiers.value,
        )

    def draw(self) -> h.Node:
        return [self.kind, self.text, self.modifiers]


@dialog
def edit(scene: Scene, key: int = 0) -> h.Node:
    character = scene.character(Character)
    form = FeatureForm(
        scene.typed, character, key, shelf.start(scene, character, "ability", key).thing
    )
    found = [] if key else shelf.offered(scene, "lionheart", "ability")
    new = [hit for hit in found if not keyed.named(character.features, hit[1].name)]
    return keeping.form_dialog(
        scene,
        "ability",
        form.saved,
        form.name,
        form,
        title="Add a feat or feature",
        picks=shelf.picker(
            scene,
            new,
            shelf.submitting(lambda picked: on(save, 0, picked)),
            name=form.name,
            shown=6,
        ),
        submit=("Save", on(save, key)),
        remove=on(remove, key),
    )


@move
def save(character: Character, tap: Tap, key: int, picked: str = "") -> Outcome:
    start = shelf.start(tap, character, "ability", key, picked)
    feature = FeatureForm(start.typed, character, key, start.thing).value
    return counting.asking(tap, character, features.put(start.character, feature), feature.name)


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome:
    return features.remove(character, key)
