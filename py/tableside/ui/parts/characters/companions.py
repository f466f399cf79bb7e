"""Make companions and familiars, and link their sheets to their owner's."""

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.table import companions

from ...games import views
from ...runtime import Scene, Tap, action, dialog, move, on
from ...widgets import Form, Text, button, dialogs, link


def links(character: Character, scene: Scene) -> h.Node:
    """Draw links to a character's owner or companions, for a sheet's heading."""
    owner = scene.store.find(character.owner) if character.owner else None
    if isinstance(owner, Character):
        return link(owner.name, f"#/character/{owner.id}", "plain kin", "users")
    return [
        link(companion.name, f"#/character/{companion.id}", "plain kin", "users")
        for companion in scene.store.companions(character)
    ]


def menu_button(character: Character) -> h.Node:
    """Draw the button that adds a companion, or that parts one from their owner."""
    if character.owner:
        return button("Part from owner", on(release), "", "users")
    return character.finished and button("Add a companion", on(add_form), "", "users")


class _Companion(Form):
    """Ask for a companion's name and numbers."""

    def __init__(self, scene: Scene) -> None:
        self.owner = scene.character(Character)
        self.name = Text(scene.typed, "Name", called="The name", placeholder="Wolf, raven, squire")
        self.numbers = views(self.owner.game).npc_form(scene)

    def draw(self) -> h.Node:
        hint = f"They get a sheet of their own, and travel with {self.owner.name} in every export."
        return [self.name, self.numbers, h.p(".hint")[hint]]


@dialog
def add_form(scene: Scene) -> h.Node:
    """Draw the form for a new companion."""
    title = "Add a companion or familiar"
    return dialogs.frame(scene, title, _Companion(scene), submit=("Add", on(add)), style="wide")


@action
def add(tap: Tap) -> None:
    """Make the companion, and open their sheet."""
    form = _Companion(tap)
    made = form.numbers.make(tap, form.name.required, "companion")
    tap.create(made.then(companions.make(form.owner, made.character)))


@move
def release(character: Character, tap: Tap) -> Outcome[Character]:
    """Part a companion from their owner."""
    return companions.release(character)
