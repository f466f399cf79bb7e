"""An effect on several at once."""

from collections.abc import Callable

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.core.refusal import Refusal
from tableside.core.words import folded, listed, plural
from tableside.table import areas
from tableside.table.group import chosen

from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Form, dialogs
from .group import Targets


class _Effect(Form):
    """Its fields and picks are those of the first target's game."""

    def __init__(self, scene: Scene) -> None:
        from ...parts.effect_forms import EffectForm  # costs start-up time

        self.scene, self.party = scene, scene.library.party()
        self.targets = Targets(scene.typed, self.party, lambda _: False)
        self.model = chosen(self.party, self.targets.ids or self.party.table.seated)[0]
        self.fields = EffectForm(scene.typed, self.model, 0)

    def draw(self) -> h.Node:
        from ...parts import shelf

        found = shelf.offered(self.scene, self.model.game, "effect")
        picks = shelf.effect_picker(
            self.scene, found, self.fields.name, lambda _, entry: on(start, entry.name)
        )
        return [self.targets, self.fields.name, picks, self.fields]


@dialog
def effect_form(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene, "An effect on several", _Effect(scene), submit=("Add", on(add)), style="wide"
    )


@action
def add(tap: Tap) -> None:
    from tableside.content._catalogue import catalogue

    effect = _Effect(tap).fields.effect()
    _affect(tap, effect.name, lambda c, turn: catalogue(c.game).start(c, effect, turn))


@action
def start(tap: Tap, name: str) -> None:
    """Each takes the effect of that name from their own game's library."""
    from tableside.content._catalogue import catalogue

    from ...parts import shelf

    def take(character: Character, turn: str) -> Outcome[Character]:
        for pack, entry in shelf.offered(tap, character.game, "effect"):
            if folded(entry.name) == folded(name):
                copy = shelf.copied(tap, character, "effect", pack.id, entry.name)
                return catalogue(character.game).take(character, *copy, turn)
        raise Refusal(f"{character.name}’s game has no effect called {name}.")

    _affect(tap, name, take)


def _affect(tap: Tap, name: str, rule: Callable[[Character, str], Outcome[Character]]) -> None:
    form = _Effect(tap)
    party, ids = areas.affect(form.party, form.targets.ids, rule), form.targets.ids
    whom = listed(map(party.name, ids)) if len(ids) < 4 else plural(len(ids), "character")
    tap.save_party(f"{name} starts on {whom}.", party)
