"""An effect on several at once, each by the rules of their own game."""

from dataclasses import replace

import htpy as h

from tableside.core import effects
from tableside.core.character import Character, Effect, Outcome
from tableside.core.game import game_of
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import folded, listed, plural
from tableside.library import catalogue
from tableside.table import areas
from tableside.table.group import chosen

from ...parts.library import shelf
from ...parts.sheet import effect_forms
from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Form, Text, dialogs
from .group import Ticked

_NAME = "Name"


def _model(start: "shelf.Start[Character]", among: list[Character]) -> Effect:
    """A bard's friends are inspired as strongly as the bard is."""
    common: Effect = start.thing
    for character in among:
        own = effects.own(character, common.name)
        if own and character.game == start.character.game and not common.uses:
            return replace(common, modifiers=effects.as_given(character, own))
    return common


class _Effect(Form):
    """Its fields are those of the first target whose game has the effect that is named."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.party = scene, scene.store.party()
        self.targets = Ticked(scene.typed, self.party, lambda _: False)
        among = chosen(self.party, self.targets.ids or self.party.table.seated)
        models = {character.game: character for character in reversed(among)}
        starts = [
            shelf.start(scene, models[g], "effect") for g in dict.fromkeys(c.game for c in among)
        ]
        self.games = [start.character.game for start in starts]
        self.listed = {start.character.game: start for start in starts if start.entry}
        self.forms = {
            start.character.game: effect_forms.EffectForm(
                start.typed, start.character, 0, start.thing and _model(start, among)
            )
            for start in self.listed.values() or starts[:1]
        }
        self.fields = next(iter(self.forms.values()))
        self.fields.may_be_secret = any(character.is_npc for character in among)

    def on(self, character: Character) -> Effect:
        """The library's for their own game, or else the one in the form, if it fits that game."""
        effect = self.forms.get(character.game, self.fields).effect()
        if self.listed and character.game not in self.listed:
            raise Refusal(f"{character.name}’s game has no effect called {effect.name}.")
        if self.listed and (own := effects.own(character, effect.name)):
            effect = replace(effect, modifiers=own.modifiers, uses=own.uses)
        game_of(character).targets.refuse_strays(effect)
        return effect

    def draw(self) -> h.Node:
        offered = (hit for game in self.games for hit in shelf.offered(self.scene, game, "effect"))
        found = list({folded(entry.name): (pack, entry) for pack, entry in offered}.values())
        name: Text = self.fields.name
        picks = shelf.effect_picker(self.scene, found, name, lambda picked: on(add, picked))
        return [self.targets, name, picks, self.fields]


@dialog
def effect_form(scene: Scene) -> h.Node:
    return dialogs.frame(
        scene, "An effect on several", _Effect(scene), submit=("Add", on(add)), style="wide"
    )


@action
def add(tap: Tap, picked: str = "") -> None:
    if picked:  # by its name, since each game has its own
        tap.typed = {**tap.typed, _NAME: picked.partition("/")[2]}
    form = _Effect(tap)
    targets = chosen(form.party, form.targets.ids)
    left_out = [c for c in targets if why_not(form.on, c)]
    if len(left_out) == len(targets):
        form.on(targets[0])

    def start(character: Character, turn: str) -> Outcome[Character]:
        effect = form.on(character)
        if (listed := form.listed.get(character.game)) and listed.entry:
            character = catalogue.equip(character, listed.entry)
        return catalogue.start(character, effect, turn)

    reached = [character for character in targets if character not in left_out]
    party = areas.affect(form.party, [character.id for character in reached], start)
    name = form.fields.name.value
    told = f"{name} starts on {_names(reached)}."
    if left_out:
        told += f" It leaves out {_names(left_out)}, whose game has no such effect."
    tap.commit(party, told)


def _names(characters: list[Character]) -> str:
    few = len(characters) < 4
    return listed(c.name for c in characters) if few else plural(len(characters), "character")
