"""The fields of an effect: one on the sheet, or one that a spell starts."""

from collections.abc import Iterable
from dataclasses import replace
from typing import get_args

import htpy as h

from tableside.core import effects, keyed
from tableside.core.character import Character, Effect, Lasts
from tableside.core.refusal import Refusal

from ..games import views
from ..runtime import Typed
from ..widgets import Form, Radios, Select, Stepper, Text, grid
from .modifiers import Kind, Modifiers, ScoreChanges
from .trackers import uses_field

_BLANK = Effect(name="New")
_LASTS: tuple[Lasts, ...] = get_args(Lasts)
_OWN = "its own"


class _Duration(Form):
    """There is no default length. Typing one is enough to say that an effect lasts rounds."""

    def __init__(self, typed: Typed, saved: Effect, label: str) -> None:
        has_length = bool(typed.get("left", "").strip())
        usual = "rounds" if saved.lasts == "until removed" and has_length else saved.lasts
        self.lasts = Radios(typed, "Lasts", _LASTS, usual)
        unit = "Days" if self.lasts.value == "days" else "Rounds"
        self.left = Stepper(
            typed, label.format(unit), saved.left or None, name="left", called="The duration"
        )
        self.is_timed = self.lasts.value != "until removed"

    def of(self, effect: Effect) -> Effect:
        return replace(
            effect, lasts=self.lasts.value, left=self.left.or_zero if self.is_timed else 0
        )

    def draw(self) -> h.Node:
        return h.div(".lasts")[
            self.lasts, (self.is_timed or not self.lasts.is_touched) and self.left
        ]


class EffectForm(Form):
    """It draws all but `name`, so that a dialog can put something under that."""

    def __init__(self, typed: Typed, character: Character, key: int) -> None:
        self.saved = saved = keyed.edited(effects.switches(character), key, _BLANK)
        self.name = Text(typed, "Spell, item or ability", saved.name if key else "")
        self.kind = Kind(typed, "Kind of bonus", views(character.game).kinds, saved.kind, "kind")
        self.changes = ScoreChanges(typed, character.adjustable, saved.changes)
        self.modifiers = Modifiers(typed, character, saved.modifiers)
        self.duration = _Duration(typed, saved, "{} left")
        self.uses = uses_field(typed, character, saved.uses, "Each round it spends one of")

    def effect(self) -> Effect:
        if self.name.is_blank:
            raise Refusal("Name the spell, item or ability.")
        edited = replace(
            self.saved,
            name=self.name.value,
            kind=self.kind.value,
            changes=self.changes.value,
            modifiers=self.modifiers.value,
            uses=self.uses.value if self.uses.is_touched else self.saved.uses,
        )
        return self.duration.of(edited)

    def draw(self) -> h.Node:
        return [self.duration, self.modifiers, grid(self.kind, self.uses), self.changes]


class CastEffect(Form):
    """What casting starts: nothing, modifiers typed here, or one of `starters`."""

    def __init__(
        self,
        typed: Typed,
        character: Character,
        saved: Effect | None,
        starters: Iterable[Effect] = (),
    ) -> None:
        common = {effect.name: effect for effect in starters}
        options = {"": "Nothing", _OWN: "The effect below"} | {name: name for name in common}
        self.choice = Select(typed, "Casting starts", options, _OWN if saved else "")
        self.base = common.get(self.choice.value) or saved or _BLANK
        self.modifiers = Modifiers(typed, character, self.base.modifiers)
        self.duration = _Duration(typed, self.base, "{}")

    def effect(self, was_called: str, name: str) -> Effect | None:
        """An effect that is named after its spell follows the spell's name."""
        if not self.choice.value:
            return None
        own = self.base is _BLANK or self.base.name == was_called
        named = replace(self.base, name=name) if own else self.base
        return self.duration.of(replace(named, modifiers=self.modifiers.value))

    def draw(self) -> h.Node:
        hint = h.p(".hint")["It starts on the caster. For anyone else, add it on their sheet."]
        return [self.choice, bool(self.choice.value) and [hint, self.modifiers, self.duration]]
