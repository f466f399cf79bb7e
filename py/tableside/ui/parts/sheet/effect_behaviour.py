"""Hold the fields for what an effect does besides its modifiers, folded away until wanted."""

from dataclasses import replace
from typing import Any

import htpy as h

from tableside.core.character import Character
from tableside.core.entries import AILMENTS, Effect
from tableside.core.game import game_of
from tableside.core.repeat_saves import RepeatSave
from tableside.core.words import capital

from ...runtime import Typed
from ...widgets import Code, Fold, Form, Number, Select, Tick, button, grid, group

_FACTS = {
    "stops_actions": "Cannot act",
    "makes_helpless": "Helpless",
    "ends_on_damage": "Ends on damage",
    "ends_on_attack": "Ends on attack",
    "only_the_living": "Living only",
    "heals_nightly": "Heals 1 a night",
}
_NEED_AC = ("makes_helpless", "only_the_living")
"""These mean nothing in a game that has no armour class."""


class Behaviour(Form):
    """Ask whether an effect stops actions, what ends it early, and what save it allows."""

    def __init__(self, typed: Typed, character: Character, saved: Effect) -> None:
        rules, self.again = game_of(character), saved.repeat_save
        has_ac = "armour class" in rules.targets.by_name
        self.ticks = {
            fact: Tick(typed, label, getattr(saved, fact))
            for fact, label in _FACTS.items()
            if has_ac or fact not in _NEED_AC
        }
        self.ailments = {
            name: Tick(typed, capital(name), name in saved.counts_as, name=f"counts as {name}")
            for name in (AILMENTS if has_ac else ())
        }
        again = self.again or RepeatSave(save=rules.saves[0])
        saves = {"": "None"} | {name: name for name in (*rules.saves, again.save)}
        self.save = Select(typed, "New save each turn", saves, again.save if self.again else "")
        self.dc = Number(typed, "Its DC", again.dc)
        self.cure = Number(typed, "Saves in a row to end it", again.cure)
        self.dice = Code(typed, "Damage on a failure", again.dice, placeholder="1d2")
        abilities = {"": "No ability"} | {a: a for a in (*character.adjustable, again.ability) if a}
        self.ability = Select(typed, "To", abilities, again.ability, name="damaged ability")
        fields = [*self.ticks.values(), self.save, self.dc, self.cure, self.dice, self.ability]
        fields += self.ailments.values()
        self.fold = Fold(typed, "behaviour", fields, filled=bool(saved.behaviour))

    def of(self, effect: Effect) -> Effect:
        """Return `effect` with the behaviour that these fields give."""
        facts: dict[str, Any] = {fact: tick.value for fact, tick in self.ticks.items()}
        if self.ailments:
            facts["counts_as"] = tuple(name for name, tick in self.ailments.items() if tick.value)
        return replace(effect, repeat_save=self._repeat_save(), **facts)

    def _repeat_save(self) -> RepeatSave | None:
        if not self.save.value:
            return None
        return replace(
            self.again or RepeatSave(save=self.save.value),
            save=self.save.value,
            dc=self.dc.optional,
            cure=self.cure.or_zero,
            dice=self.dice.value,
            ability=self.ability.value,
        )

    def opener(self) -> h.Node:
        """Draw the button that unfolds the fields, unless they show already."""
        return not self.fold.is_open and button(
            "Condition or poison", self.fold.switch(), "", "plus"
        )

    def draw(self) -> h.Node:
        """Draw the fields if they are unfolded, and a save's details once one is chosen."""
        details = [self.dc, self.cure, self.dice, self.ability] if self.save.value else []
        return self.fold.is_open and [
            group("As a condition", list(self.ticks.values())),
            bool(self.ailments) and group("For immunities, it is", list(self.ailments.values())),
            grid(self.save, *details),
        ]
