"""Ask for one of a creature's special attacks, to type or to correct."""

from dataclasses import replace

import htpy as h

from tableside.core.damage import Damaging
from tableside.core.refusal import Refusal
from tableside.lionheart.facts.nature import Special
from tableside.lionheart.facts.terms import SAVES

from ...runtime import Typed
from ...widgets import Form, Number, Select, Text, grid
from ..damage import Damage

_SAVED = {False: "Halves it", True: "Avoids it"}


class SpecialForm(Form):
    """Ask for a special attack's name, dice and save."""

    def __init__(self, typed: Typed, id: str, saved: Special | None) -> None:
        self.saved = like = saved or Special(name="New", dice="1")
        self.is_new = saved is None
        self.name = Text(typed, "Special attack", saved and saved.name, name=f"{id} name")
        dice = Damaging(damage=saved.dice) if saved else None
        self.damage = Damage(typed, "Its dice", dice, name=f"{id} damage", of_a_spell=True)
        self.damage.placeholder, self.damage.advice = "6d6 cold", ""
        self.dc = Number(
            typed, "Its save DC", like.dc, name=f"{id} dc", hint="With none, a hit may add it."
        )
        self.save = Select(typed, "Save", SAVES, like.save, name=f"{id} save")
        self.negates = Select(typed, "A save", _SAVED, like.negates, name=f"{id} negates")

    @property
    def value(self) -> Special | None:
        """Return the special attack, or None for a new row that was left empty."""
        if self.is_new and self.name.is_blank and self.damage.is_blank and self.dc.is_blank:
            return None
        if (damage := self.damage.read).critical:
            raise Refusal("A special attack has no critical.")
        return replace(
            self.saved,
            name=self.name.required,
            dice=damage.damage,
            dc=self.dc.optional,
            save=self.save.value,
            negates=self.negates.value,
        )

    def draw(self) -> h.Node:
        saving: h.Node = not self.dc.is_blank and [self.save, self.negates]
        return grid(self.name, self.damage, self.dc, saving)
