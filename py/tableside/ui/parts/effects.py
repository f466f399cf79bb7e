"""Effects on a sheet, and the form that adds or edits one."""

from dataclasses import replace
from typing import get_args

import htpy as h

from tableside.core import effects, keyed
from tableside.core.character import Character, Effect, Lasts, Outcome
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.saves.documents import TABLE
from tableside.table import battle

from ..games import views
from ..runtime import Scene, Tap, Typed, dialog, move, on
from ..widgets import Form, Radios, Stepper, Text, button, dialogs, grid, panel
from .modifiers import Kind, Modifiers, ScoreChanges

_BLANK = Effect(name="New", lasts="rounds", left=3)
_LASTS: tuple[Lasts, ...] = get_args(Lasts)


def section(character: Character) -> h.Element:
    rows = [_row(character, effect) for effect in character.effects]
    hint = h.p(class_="hint")["No spell, item or ability is changing a number."]
    return panel(
        "Effects",
        h.ul(class_="list")[rows] if rows else hint,
        tools=button("Add effect", on(edit), "plain", "plus"),
        style="effects",
    )


def _row(character: Character, effect: Effect) -> h.Element:
    details = [game_of(character).targets.described(character, effect), effects.time_left(effect)]
    return h.li(class_={"off": not effect.active})[
        button(
            effect.name, on(edit, effect.key), "plain grow", note=" · ".join(filter(None, details))
        ),
        button(
            "On" if effect.active else "Off",
            on(switch, effect.key),
            pressed=effect.active,
            before=f"{effect.name}: ",
        ),
    ]


class EffectForm(Form):
    def __init__(self, typed: Typed, character: Character, key: int) -> None:
        self.saved = saved = keyed.edited(character.effects, key, _BLANK)
        self.name = Text(typed, "Spell, item or ability", saved.name if key else "")
        self.kind = Kind(typed, "Kind of bonus", views(character.game).kinds, saved.kind, "kind")
        self.changes = ScoreChanges(typed, character.adjustable, saved.changes)
        self.modifiers = Modifiers(typed, character, saved.modifiers)
        self.lasts = Radios(typed, "Lasts", _LASTS, saved.lasts)
        label = f"{self.lasts.value.capitalize()} left"
        self.left = Stepper(typed, label, saved.left or 1, name="left", called="The duration")
        self.is_timed = self.lasts.value != "until removed"

    def effect(self) -> Effect:
        if self.name.is_blank:
            raise Refusal("Name the spell, item or ability.")
        return replace(
            self.saved,
            name=self.name.value,
            kind=self.kind.value,
            changes=self.changes.value,
            modifiers=self.modifiers.value,
            lasts=self.lasts.value,
            left=self.left.value if self.is_timed else 0,
        )

    def draw(self) -> h.Node:
        return [
            self.name,
            self.modifiers,
            grid(self.kind),
            self.changes,
            grid(self.lasts, self.is_timed and self.left),
        ]


@dialog
def edit(scene: Scene, key: int = 0) -> h.Node:
    form = EffectForm(scene.typed, scene.character(Character), key)
    return dialogs.frame(
        scene,
        f"Edit {form.saved.name}" if key else "Add an effect",
        form,
        also=bool(key) and button("Remove", on(remove, key), "danger", "trash"),
        submit=("Save" if key else "Add", on(save, key)),
    )


@move
def save(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    effect = EffectForm(tap.typed, character, key).effect()
    return battle.put_effect(tap.library.read(TABLE), character, effect)


@move
def switch(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    return effects.switch(character, key)


@move
def remove(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    return effects.remove(character, key)
