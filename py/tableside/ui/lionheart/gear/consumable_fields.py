"""Ask for what makes an item a potion or a wand."""

from dataclasses import replace

import htpy as h

from tableside.lionheart.facts.possessions import Item
from tableside.lionheart.facts.spellbook import Spell
from tableside.lionheart.sheet import common_effects

from ...runtime import Typed
from ...widgets import Code, Form, Number, Select, Tick, grid, row


class Use(Form):
    """Ask what using an item does, and how many charges it has."""

    def __init__(self, typed: Typed, item: Item) -> None:
        self.saved = saved = item.spell or Spell(name="New")
        self.is_on = Tick(typed, "It is used, like a potion or a wand", bool(item.spell))
        self.dice = Code(typed, "Dice, if any", saved.dice, placeholder="1d8+1")
        self.heals = Tick(typed, "The dice heal", saved.heals)
        self.dc = Number(typed, "Save DC", item.dc, placeholder="none")
        self.charges = Number(typed, "Charges left", item.charges, placeholder="used up at once")
        self.when_new = Number(
            typed, "Charges when new", item.full_charges or None, placeholder="the same"
        )
        own = {saved.effect.name: saved.effect} if saved.effect else {}
        self.effects = {effect.name: effect for effect in common_effects.MAGIC} | own
        options = {"": "Nothing"} | {name: name for name in self.effects}
        self.starts = Select(typed, "It starts", options, next(iter(own), ""))

    def spell(self, name: str) -> Spell:
        """Return what using the item does, as a spell."""
        effect = self.effects.get(self.starts.value)
        return replace(
            self.saved, name=name, dice=self.dice.value, heals=self.heals.value, effect=effect
        )

    @property
    def charges_when_new(self) -> int:
        """Return the charges of a new one, or 0 if that is no more than are left."""
        full = 0 if self.charges.is_blank else self.when_new.or_zero
        return full if full > self.charges.or_zero else 0

    def draw(self) -> h.Node:
        charges = [self.charges, not self.charges.is_blank and self.when_new]
        fields = [grid(self.dice, self.dc, self.starts, charges), row(self.heals)]
        return [row(self.is_on), self.is_on.value and fields]
