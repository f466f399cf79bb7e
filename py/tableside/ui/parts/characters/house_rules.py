"""Edit house rules: one character's, or the defaults for new ones."""

import htpy as h

from tableside.core.character import Character, HouseRules, Outcome
from tableside.core.consequences import set_house_rules
from tableside.storage import documents

from ...games import H, HouseRulesForm, views
from ...runtime import Scene, Tap, action, character_dialog, dialog, move, on
from ...widgets import dialogs


def _form(scene: Scene, character: Character) -> HouseRulesForm[HouseRules]:
    return views(character.game).house_rules_form(scene.typed, character.house_rules)


@character_dialog
def edit(character: Character, scene: Scene) -> h.Node:
    """Draw the form for one character's house rules."""
    return dialogs.frame(
        scene,
        "House rules",
        h.p(".hint")[f"These belong to {character.name}, and travel with the character."],
        _form(scene, character),
        submit=("Save", on(save)),
    )


@move
def save(character: Character, tap: Tap) -> Outcome[Character]:
    """Save one character's house rules."""
    return set_house_rules(character, _form(tap, character).rules())


def defaults(scene: Scene, game: str, kind: type[H]) -> H:
    """Return the house rules that a new character starts with."""
    return scene.store.read(documents.Slot(documents.house_rules(game).key, kind))


def _defaults_form(scene: Scene, game: str) -> HouseRulesForm[HouseRules]:
    return views(game).house_rules_form(scene.typed, scene.store.read(documents.house_rules(game)))


@dialog
def edit_defaults(scene: Scene, game: str) -> h.Node:
    """Draw the form for the house rules of a game's new characters."""
    return dialogs.frame(
        scene,
        f"{views(game).title} house rules",
        h.p(".hint")["New characters start with these. Existing ones keep their own."],
        _defaults_form(scene, game),
        submit=("Save", on(save_defaults, game)),
        game=game,
    )


@action
def save_defaults(tap: Tap, game: str) -> None:
    """Save the house rules of a game's new characters."""
    value = documents.house_rules(game), _defaults_form(tap, game).rules()
    tap.commit(
        told=f"Changed the house rules for new {views(game).title} characters.", values=[value]
    )
