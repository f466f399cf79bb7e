"""Ask for a creature's special attack, or for the powers that a weapon's hit offers."""

from dataclasses import replace

import htpy as h

from tableside import dice
from tableside.core.damage import Damaging
from tableside.core.entries import Effect
from tableside.core.powers import ATTACKS, Aim
from tableside.core.refusal import Refusal
from tableside.core.words import folded
from tableside.lionheart.facts.nature import Special
from tableside.lionheart.facts.possessions import Weapon
from tableside.lionheart.facts.terms import SAVES
from tableside.lionheart.sheet import common_effects

from ..parts.powers.aim_form import AimForm
from ..parts.sheet.rows import Rows
from ..runtime import Typed
from ..widgets import Code, Form, Number, Select, Text, grid
from .damage import Damage

_A_RIDER = Aim(test="negates", save="Fortitude")


class SpecialForm(Form):
    """Ask for a special attack's name, dice and save. A rider is one that a hit offers."""

    def __init__(
        self, typed: Typed, id: str, saved: Special | None, *, is_rider: bool = False
    ) -> None:
        blank = Special(name="New", aim=_A_RIDER) if is_rider else Special(name="New", dice="1")
        self.saved = like = saved or blank
        self.is_new = saved is None
        label = "A hit offers" if is_rider else "Special attack"
        self.name = Text(typed, label, saved and saved.name, name=f"{id} name")
        harm = Damaging(damage=saved.dice) if saved else None
        self.damage = Damage(typed, "Its dice", harm, name=f"{id} damage", of_a_spell=True)
        self.damage.placeholder, self.damage.advice = "none" if is_rider else "6d6 cold", ""
        hint = "" if is_rider else "With none, a hit may add it."
        self.dc = Number(typed, "Its save DC", like.dc, name=f"{id} dc", hint=hint)
        self.bonus = Number(typed, "Added to its roll", like.bonus, name=f"{id} bonus")
        self.aim = AimForm(typed, like.aim, like.aimed, SAVES, id)
        own = {like.effect.name: like.effect} if like.effect else {}
        self.effects = {effect.name: effect for effect in common_effects.OF_POWERS} | own
        options = {"": "Nothing"} | {name: name for name in self.effects}
        self.starts = Select(typed, "It starts", options, next(iter(own), ""), name=f"{id} starts")
        started = self.effects.get(self.starts.value)
        again = started.repeat_save if started else None
        self.loss = None
        if again and again.dice:
            self.loss = Code(typed, f"{again.ability} damage", again.dice, name=f"{id} loss")

    @property
    def value(self) -> Special | None:
        """Return the special attack, or None for a new row that was left empty."""
        is_empty = all(field.is_blank for field in (self.name, self.damage, self.dc))
        if self.is_new and is_empty and not self.starts.value:
            return None
        if (damage := self.damage.read).critical:
            raise Refusal("A special attack has no critical.")
        name, aim = self.name.required, self.aim.value
        if aim and aim.has_save and self.dc.is_blank and (self.is_new or self.dc.is_touched):
            raise Refusal(f"The save against {name} needs a DC.")
        if damage.damage:
            dice.check(damage.damage)
        return replace(
            self.saved,
            name=name,
            dice=damage.damage,
            dc=self.dc.optional,
            bonus=self.bonus.or_zero,
            aim=aim,
            effect=self._effect(),
        )

    def _effect(self) -> Effect | None:
        """Return what it starts. A poison's later saves follow a change to its first."""
        effect = self.effects.get(self.starts.value)
        if not (effect and (again := effect.repeat_save)):
            return effect
        if self.loss and self.loss.is_touched:
            dice.check(self.loss.required)
            again = replace(again, dice=self.loss.value)
        if self.aim.save.is_touched and self.aim.save.value:
            again = replace(again, save=self.aim.save.value)
        return replace(effect, repeat_save=again)

    def draw(self) -> h.Node:
        """Draw the fields that bear on its test."""
        is_power = not self.dc.is_blank or self.saved.aim is not None
        is_attack = self.aim.test.value in ATTACKS
        number = self.bonus if is_attack else self.dc
        fields = grid(self.name, self.damage, number, is_power and self.starts, self.loss)
        return h.div(".layers")[fields, is_power and self.aim]


class Riders(Form):
    """Ask for the powers that a weapon's hit offers, such as a grab or a poison."""

    def __init__(self, typed: Typed, weapon: Weapon, id: str = "") -> None:
        had = dict(enumerate(weapon.on_hit, 1))
        self.rows = Rows(
            typed,
            f"{id} rider".strip(),
            "A grab, poison or the like",
            [*had],
            lambda row, key: SpecialForm(typed, row, had.get(key), is_rider=True),
        )

    def given_to(self, weapon: Weapon) -> Weapon:
        """Return the weapon with these riders. Its note no longer names one that was removed."""
        riders = tuple(filter(None, (row.value for row in self.rows.rows.values())))
        gone = {folded(weapon.on_hit[key - 1].name) for key in self.rows.removed}
        noted = [piece for piece in weapon.rider.split(", ") if folded(piece) not in gone]
        return replace(weapon, on_hit=riders, rider=", ".join(noted))

    def draw(self) -> h.Node:
        """Draw a row for each rider, and the button that adds one."""
        return self.rows
