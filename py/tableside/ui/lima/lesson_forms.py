"""Ask for a skill, a spell or an ability."""

from dataclasses import replace
from typing import Literal

import htpy as h

from tableside.lima import powers
from tableside.lima.character import STATS, Character, Power, Skill
from tableside.lima.lessons import Lesson

from ..parts.powers.aim_form import AimForm
from ..parts.sheet.effect_forms import CastEffect
from ..parts.sheet.trackers import uses_field
from ..runtime import Typed
from ..widgets import Code, Form, Number, Prose, Radios, Select, Stepper, Text, grid
from .damage import Damage

LessonKind = Literal["skill", "spell", "ability"]


def price_field(
    typed: Typed, character: Character, label: str = "Price in SP", hint: str = ""
) -> Stepper:
    """Return the field for the price of a level, filled in from the house rules."""
    return Stepper(typed, label, character.house_rules.level_price, called="The price", hint=hint)


class SkillForm(Form):
    """Ask for a skill's name and stat."""

    def __init__(self, typed: Typed, saved: Skill) -> None:
        self.saved = saved
        self.name = Text(typed, "Name", saved.name if saved.key else "")
        self.stat = Radios(typed, "Its stat", STATS, saved.stat)

    def lesson(self, name: str) -> Lesson:
        """Return the skill that is entered, under `name`."""
        return replace(self.saved, name=name, stat=self.stat.value)

    def draw(self) -> h.Node:
        return self.stat

    def details(self) -> h.Node:
        """Draw nothing, since a skill has no further fields."""
        return None


class PowerForm(Form):
    """Ask for a spell or an ability."""

    def __init__(self, typed: Typed, character: Character, saved: Power) -> None:
        skills = {skill.key: f"{skill.name} {skill.level}" for skill in character.skills}
        if saved.kind == "ability" or saved.skill not in skills:
            skills = {0: "No skill"} | skills
        self.saved = saved
        self.name = Text(typed, "Name", saved.name if saved.key else "")
        self.skill = Select(typed, "Under the skill", skills, saved.skill)
        self.cost = Number(
            typed, "PE cost", saved.cost or None, placeholder="0", called="The PE cost"
        )
        label = "Cast DC" if saved.kind == "spell" else "DC"
        self.dc = Number(typed, label, saved.dc, placeholder="none", called="The DC")
        self.damage = Damage(typed, "Damage, if any", saved, of_a_spell=saved.kind == "spell")
        self.healing = Code(typed, "Healing, if any", saved.healing, placeholder="2d4 + 1")
        self.range = Text(typed, "Range", saved.range, placeholder="30 ft")
        self.duration = Text(typed, "Duration", saved.duration, placeholder="instant")
        self.description = Prose(typed, "Description", saved.description, rows=2)
        self.uses = uses_field(typed, character, saved.uses)
        self.effect = CastEffect(typed, character, saved.effect)
        so_far = replace(
            saved,
            damage="" if self.damage.is_blank else "1",
            healing="" if self.healing.is_blank else "1",
            effect=self.effect.base if self.effect.choice.value else None,
        )
        self.aim = AimForm(typed, saved.aim, powers.aim_of(so_far))

    def lesson(self, name: str) -> Lesson:
        """Return the spell or ability that is entered, under `name`."""
        return replace(
            self.saved,
            name=name,
            skill=self.skill.value,
            cost=self.cost.or_zero,
            dc=self.dc.optional,
            damage=self.damage.read.damage,
            critical=self.damage.read.critical,
            healing=self.healing.value,
            range=self.range.value,
            duration=self.duration.value,
            description=self.description.value,
            uses=self.uses.value,
            effect=self.effect.effect(self.saved.name, name),
            aim=self.aim.value,
        )

    def draw(self) -> h.Node:
        return [grid(self.skill, self.cost, self.dc), self.damage]

    def details(self) -> h.Node:
        """Draw the fields that matter less, which go last in a dialog."""
        return [
            grid(self.range, self.duration, self.healing, self.uses),
            self.description,
            self.effect,
            self.aim,
        ]


def blank(character: Character, kind: LessonKind) -> Lesson:
    """Return a new skill, spell or ability for a form to start from."""
    if kind == "skill":
        return Skill(name="New", stat="STR")
    under = character.skills[-1].key if kind == "spell" and character.skills else 0
    return Power(name="New", kind=kind, skill=under)


def form_of(typed: Typed, character: Character, saved: Lesson) -> SkillForm | PowerForm:
    """Return a lesson's form. It draws all but `name`, so a dialog can put picks under that."""
    if isinstance(saved, Skill):
        return SkillForm(typed, saved)
    return PowerForm(typed, character, saved)
