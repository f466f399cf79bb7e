"""Ask for a spell, and for how a character casts."""

from dataclasses import replace

import htpy as h

from tableside.core import keyed
from tableside.core.damage import without_critical
from tableside.core.powers import usual_aim
from tableside.lionheart.character import ABILITY_NAMES, Character
from tableside.lionheart.classes import owed_choices
from tableside.lionheart.facts.spellbook import CASTING_ABILITIES, HIGHEST_LEVEL, STYLES, Spell
from tableside.lionheart.facts.terms import SAVES
from tableside.lionheart.magic import books, spellcraft
from tableside.lionheart.sheet import common_effects

from ...parts.powers.aim_form import AimForm
from ...parts.sheet.effect_forms import CastEffect
from ...parts.sheet.trackers import uses_field
from ...runtime import Typed
from ...widgets import Code, Form, Number, Prose, Radios, Select, Text, Tick, grid, group, row


class SpellForm(Form):
    """Ask for a spell. It draws all but `name`, so that a dialog can put picks under that."""

    def __init__(
        self,
        typed: Typed,
        character: Character,
        key: int,
        model: Spell | None = None,
        caster: str = "",
    ) -> None:
        spells = character.spellbook.spells
        latest = next((spell.level for spell in reversed(spells) if not spell.uses), 1)
        level = min(owed_choices.spells(character, caster), default=latest) if caster else latest
        blank = model or Spell(name="New", level=level, caster=caster)
        self.saved = saved = keyed.edited(spells, key, blank)
        self.name = Text(typed, "Name", saved.name if key else "")
        self.level = Select(typed, "Level", range(HIGHEST_LEVEL + 1), saved.level)
        self.dice = Code(
            typed, "Dice, if any", saved.grows or saved.dice, placeholder="5d6 fire, or {level}d6"
        )
        self.heals = Tick(typed, "The dice heal", saved.heals)
        self.has_save = Tick(typed, "It allows a save", saved.has_save)
        self.uses = uses_field(typed, character, saved.uses, "In place of a slot, spends")
        self.text = Prose(typed, "What it does", saved.text, rows=3)
        self.effect = CastEffect(typed, character, saved.effect, common_effects.OF_POWERS)
        has_dice = not self.dice.is_blank
        usual = usual_aim(
            harms=has_dice and not self.heals.value,
            heals=has_dice and self.heals.value,
            has_save=self.has_save.value,
            has_effect=bool(self.effect.choice.value) and not self.effect.base.is_seen,
        )
        if self.effect.choice.value and self.effect.base.is_seen:  # a condition is for a foe
            usual = replace(
                usual, side="foes", reach="one" if usual.reach == "user" else usual.reach
            )
        self.aim = AimForm(typed, saved.aim, usual, SAVES)
        self.is_for_foes = usual.side == "foes" and self.effect.choice.is_touched

    def spell(self) -> Spell:
        """Return the spell that is entered."""
        grows = self.dice.value if "{" in self.dice.value else ""
        aim = self.aim.value or (self.aim.like if self.is_for_foes else None)
        return replace(
            self.saved,
            name=self.name.required,
            level=self.level.value,
            dice="" if grows else without_critical(self.dice.value)[0],
            grows=grows,
            lists=self.saved.lists if self.level.value == self.saved.level else {},
            heals=self.heals.value,
            has_save=aim.has_save if aim else self.has_save.value,
            aim=aim,
            uses=self.uses.value,
            text=self.text.value,
            effect=self.effect.effect(self.saved.name, self.name.value),
        )

    def draw(self) -> h.Node:
        return [
            grid(self.level, self.dice, self.uses),
            row(not (self.saved.aim or self.aim.fold.is_open) and self.has_save, self.heals),
            self.aim,
            self.text,
            self.effect,
        ]


class CastingForm(Form):
    """Ask for a character's style of casting, ability and slots."""

    def __init__(self, typed: Typed, character: Character) -> None:
        book = books.of(character)
        abilities = {ability: ABILITY_NAMES[ability] for ability in CASTING_ABILITIES}
        self.style = Radios(typed, "Spells are", STYLES, book.style)
        self.ability = Radios(typed, "Casting ability", abilities, spellcraft.ability(character))
        self.slots = [
            Number(typed, f"Level {level}", book.slots_at(level) or None, placeholder="0")
            for level in range(1, HIGHEST_LEVEL + 1)
        ]

    def draw(self) -> h.Node:
        return [self.style, self.ability, group("Slots a day", h.div(".fields.slots")[self.slots])]
