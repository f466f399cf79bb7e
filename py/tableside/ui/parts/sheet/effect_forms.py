"""Ask for an effect: one on the sheet, or one that a spell starts."""

from collections.abc import Iterable
from dataclasses import replace

import htpy as h

from tableside.core import effects, keyed
from tableside.core.character import Character
from tableside.core.entries import Effect, Lasts
from tableside.core.refusal import Refusal

from ...games import views
from ...runtime import Typed
from ...widgets import Fold, Form, Radios, Select, Stepper, Text, Tick, button, grid, row
from .effect_behaviour import Behaviour
from .modifiers import KindField, Modifiers, ScoresAndModifiers
from .trackers import uses_field

_BLANK = Effect(name="New")
_CAST = Effect(name="New", lasts="battle")
_LASTS: dict[Lasts, str] = {
    "rounds": "Rounds",
    "battle": "The battle",
    "days": "Days",
    "until removed": "Until removed",
}
_OWN = "its own"


class _Duration(Form):
    """Ask how long an effect lasts. Typing a number of rounds is enough to choose rounds."""

    def __init__(self, typed: Typed, saved: Effect, label: str) -> None:
        rounds = Stepper(typed, label.format("Rounds"), name="left", called="The duration")
        self.lasts = Radios(typed, "Lasts", _LASTS, saved.lasts if rounds.is_blank else "rounds")
        unit = "Days" if self.lasts.value == "days" else "Rounds"
        self.left = Stepper(
            typed,
            label.format(unit),
            rounds.so_far or saved.left or None,
            name="days left" if unit == "Days" else rounds.name,
            called=rounds.called,
        )
        self.is_timed = self.lasts.value in ("rounds", "days")

    def of(self, effect: Effect) -> Effect:
        """Return the effect with this duration."""
        return replace(
            effect, lasts=self.lasts.value, left=self.left.or_zero if self.is_timed else 0
        )

    def draw(self) -> h.Node:
        return h.div(".lasts")[
            self.lasts, (self.is_timed or not self.lasts.is_touched) and self.left
        ]


class EffectForm(Form):
    """Ask for an effect. It draws all but `name`, so that a dialog can put picks under that."""

    def __init__(
        self, typed: Typed, character: Character, key: int, model: Effect | None = None
    ) -> None:
        self.saved = saved = keyed.edited(effects.switches(character), key, model or _BLANK)
        self.name = Text(typed, "Spell, item or ability", saved.name if key else "", name="Name")
        kind = next((m.kind for m in saved.modifiers if m.target in character.adjustable), "")
        self.kind = KindField(
            typed, "Kind of bonus", views(character.game).modifier_kinds, kind, "kind"
        )
        self.modifiers = ScoresAndModifiers(typed, character, saved.modifiers, kind)
        self.modifiers.kind = self.kind.value
        scores = self.modifiers.scores
        self.scores = Fold(typed, "scores", scores.steppers.values(), filled=bool(scores.saved))
        self.duration = _Duration(typed, saved, "{} left")
        self.uses = uses_field(typed, character, saved.uses, "Each round it spends one of")
        self.seen = Tick(
            typed, "The players see it: a condition, or a hero’s doing", saved.is_seen, name="seen"
        )
        self.behaviour = Behaviour(typed, character, saved)
        self.may_be_secret = character.is_npc

    def effect(self) -> Effect:
        """Return the effect that is entered."""
        if self.name.is_blank:
            raise Refusal("Name the spell, item or ability.")
        edited = replace(
            self.saved,
            name=self.name.value,
            modifiers=self.modifiers.value,
            uses=self.uses.value if self.uses.is_touched else self.saved.uses,
            is_seen=self.seen.value,
        )
        return self.behaviour.of(self.duration.of(edited))

    def draw(self) -> h.Node:
        scores: h.Node = self.scores.is_open and [self.modifiers.scores, grid(self.kind)]
        openers = [
            not scores and button("Change a score", self.scores.switch(), "", "plus"),
            self.behaviour.opener(),
        ]
        seen = self.may_be_secret and row(self.seen)
        return [
            self.duration,
            seen,
            self.modifiers.others,
            any(openers) and row(openers),
            scores,
            self.behaviour,
            grid(self.uses),
        ]


class CastEffect(Form):
    """Ask what casting starts: nothing, modifiers typed here, or one of `starters`."""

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
        self.base = common.get(self.choice.value) or saved or _CAST
        self.modifiers = Modifiers(typed, character, self.base.modifiers)
        self.duration = _Duration(typed, self.base, "{}")

    def effect(self, was_called: str, name: str) -> Effect | None:
        """Return the effect, if any. One that is named after its spell follows a new `name`."""
        if not self.choice.value:
            return None
        own = self.base is _CAST or self.base.name == was_called
        named = replace(self.base, name=name) if own else self.base
        return self.duration.of(replace(named, modifiers=self.modifiers.value))

    def draw(self) -> h.Node:
        return [self.choice, bool(self.choice.value) and [self.modifiers, self.duration]]
