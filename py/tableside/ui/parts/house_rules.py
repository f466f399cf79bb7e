"""Editing house rules: one character's, or the defaults for new ones."""

from dataclasses import replace
from typing import Any

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.saves import documents

from .controls import action, dialog, move, on
from .games import views
from .scene import Scene, Tap
from .widgets import dialogs


@dialog
def edit(scene: Scene) -> h.Node:
    character: Any = scene.character(Character)
    return dialogs.frame(
        scene,
        "House rules",
        h.p(".hint")[f"These belong to {character.name}, and travel with the character."],
        views(character.game).house_rule_fields(scene.form, character.house_rules),
        submit=("Save", on(save)),
    )


@move
def save(character: Any, tap: Tap) -> Outcome[Character]:
    rules = views(character.game).read_house_rules(tap.form)
    changed = replace(character, house_rules=rules).settled()
    return Outcome(changed, f"{character.name}’s house rules are changed.")


@dialog
def edit_defaults(scene: Scene) -> h.Node:
    game = scene.form["game"]
    return dialogs.frame(
        scene,
        f"{views(game).title} house rules",
        h.p(".hint")["New characters start with these. Existing ones keep their own."],
        views(game).house_rule_fields(scene.form, defaults(scene, game)),
        submit=("Save", on(save_defaults)),
    )


@action
def save_defaults(tap: Tap) -> None:
    game = tap.form["game"]
    value = documents.house_rules(game), views(game).read_house_rules(tap.form)
    tap.save(f"Changed the house rules for new {views(game).title} characters.", values=[value])


def defaults(scene: Scene, game: str) -> Any:
    return scene.library.read(documents.house_rules(game))
