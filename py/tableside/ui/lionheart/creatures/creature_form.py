"""Ask for a Lionheart creature's printed numbers, to type or to correct."""

from contextlib import suppress
from dataclasses import replace

import htpy as h

from tableside.core import keyed
from tableside.core.refusal import Refusal
from tableside.lionheart import scores, weapons
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character, Check
from tableside.lionheart.edits import equipment, paper, skill_list
from tableside.lionheart.facts import ratings
from tableside.lionheart.facts.possessions import Item, Weapon
from tableside.lionheart.facts.terms import STATISTICS, Reach
from tableside.lionheart.magic import specials
from tableside.lionheart.sheet import check_bonuses, protection, totals
from tableside.lionheart.stand_ins import common_arms, progress, weapon_names
from tableside.lionheart.stand_ins.basics import SKILLS
from tableside.lionheart.stat_blocks import reread

from ...parts.sheet import reread_offer
from ...parts.sheet.rows import Rows
from ...runtime import Typed
from ...widgets import Form, Hidden, Number, Prose, Select, Text, grid, group
from .. import total_fields
from ..damage import Damage
from ..play.protection_form import ProtectionForm
from ..special_form import Riders, SpecialForm

_REACHES: tuple[Reach, ...] = ("melee", "ranged")
_CLAW = Item(name="New", weapon=Weapon(swings=1, routine=1))


class _Attack(Form):
    """Ask for one of a creature's attacks."""

    def __init__(self, typed: Typed, id: str, creature: Character, key: int) -> None:
        self.saved = saved = keyed.edited(creature.items, key, _CLAW)
        self.name = Text(typed, "Attack", saved.name if key else "", name=f"{id} name")
        weapon = saved.weapon or Weapon()
        if not key and (like := common_arms.guess_item(self.name.value)) and like.weapon:
            weapon = replace(weapon, reach=like.weapon.reach, grip=like.weapon.grip)
        self.weapon, now = weapon, weapons.wielded(creature, saved.name, weapon, key)
        self.bonus = total_fields.AttackBonus(
            typed, "Its bonus", now.bonus.value, name=f"{id} bonus"
        )
        flat = now.damage_bonus.value  # shown among the dice, as a stat block prints it
        own = now.dice + (f"{flat:+}" if now.dice and flat else "")
        printed = replace(weapon, damage="+".join(filter(None, [own, now.extra])))
        self.damage = Damage(typed, "Its damage", printed, name=f"{id} damage")
        self.swings = Number(
            typed, "How many", weapon.swings or None, name=f"{id} swings", placeholder="by level"
        )
        self.reach = Select(typed, "Reach", _REACHES, weapon.reach, name=f"{id} reach")
        self.riders = Riders(typed, weapon, id)

    def given_to(self, creature: Character) -> Character:
        """Return the creature with this attack, if any of it was changed."""
        fields = self.name, self.bonus, self.damage, self.swings, self.reach
        weapon = self.riders.given_to(self.weapon)
        if not any(field.is_touched for field in fields):
            if weapon == self.weapon or not self.saved.key:
                return creature
            return creature.with_entry("items", replace(self.saved, weapon=weapon))
        weapon = replace(weapon, swings=self.swings.or_zero, reach=self.reach.value)
        weapon = progress.with_further_attacks(creature, weapon, self.bonus.further)
        if self.name.is_touched:  # this form has no other way to say what a weapon is
            unknown = replace(weapon, types=(), heft=None, material="", is_magic=False)
            weapon = weapon_names.as_named(unknown, self.name.value, of_a_creature=True)
        item = replace(self.saved, name=self.name.value or "Attack", weapon=weapon)
        damage = self.damage.read if self.damage.is_touched else None
        return equipment.put_as_printed(creature, item, self.bonus.optional, damage)

    def draw(self) -> h.Node:
        fields = grid(self.name, self.bonus, self.damage, self.swings, self.reach)
        return h.div(".layers")[fields, self.riders]


class _Skill(Form):
    """Ask for one of a creature's skills."""

    def __init__(self, typed: Typed, id: str, creature: Character, key: int) -> None:
        self.saved = saved = keyed.edited(creature.checks, key, Check(name="New", ability="Int"))
        self.name = Text(typed, "Skill", saved.name if key else "", name=f"{id} name")
        now = check_bonuses.check_bonus(creature, saved).value if key else None
        self.total = Number(typed, "Its total", now, name=f"{id} total", called="A skill’s total")

    def given_to(self, creature: Character) -> Character:
        """Return the creature with this skill, if any of it was changed."""
        if not (self.name.is_touched or self.total.is_touched):
            return creature
        usual = None if self.saved.key else keyed.named(SKILLS.values(), self.name.value)
        check, ranks = replace(usual or self.saved, name=self.name.required), len(self.saved.ranks)
        return skill_list.put_check(creature, check, ranks, self.total.value).character

    def draw(self) -> h.Node:
        return grid(self.name, self.total)


class CreatureForm(Form):
    """Ask for a creature's numbers.

    A number that is left alone follows the scores. One that is typed stands.
    """

    def __init__(self, typed: Typed, saved: Character, *, is_new: bool = False) -> None:
        self.unread, self.reread = reread.offer(saved), Hidden(typed, "notes read again", 0)
        if self.unread and self.reread.value:
            saved, self.unread = self.unread.character, None
        self.saved = now = saved
        self.name = Text(typed, "Name", "" if is_new else saved.name)
        self.cr = Text(typed, "CR", ratings.written(saved.cr), placeholder="none")
        self.scores = {
            a: Number(typed, ABILITY_NAMES[a], scores.score(saved, a).value) for a in ABILITIES
        }
        with suppress(Refusal):  # half typed
            now = self._scored()
        self.totals = {}
        for name in STATISTICS:
            field = total_fields.total(typed, name, totals.statistic(now, name).value)
            self.totals[name] = field
            if field.is_touched:
                with suppress(Refusal):
                    now = paper.set_totals(now, {name: field.value}).character
        armed = [item.key for item in saved.items if item.weapon]
        self.attacks = Rows(
            typed,
            "attack",
            "Another attack",
            armed,
            lambda id, key: _Attack(typed, id, now, key),
            blanks=int(is_new),
        )
        skilled = [check.key for check in saved.checks if check.kind == "skill"]
        self.skills = Rows(
            typed, "skill", "Another skill", skilled, lambda id, key: _Skill(typed, id, now, key)
        )
        had = dict(enumerate(saved.specials, 1))
        self.specials = Rows(
            typed,
            "special attack",
            "A special attack",
            [*had],
            lambda id, key: SpecialForm(typed, id, had.get(key)),
        )
        self.protection = ProtectionForm(typed, saved.protection, is_open=True)
        self.notes = Prose(typed, "Notes", saved.notes, rows=5)

    def _scored(self) -> Character:
        """Return the creature with the scores that are typed."""
        typed: dict[str, int] = {a: f.value for a, f in self.scores.items() if f.is_touched}
        return paper.standing(self.saved, typed)

    def creature(self) -> Character:
        """Return the creature that is entered."""
        made = replace(self._scored(), name=self.name.required, notes=self.notes.value)
        if self.cr.is_touched:
            made = replace(made, cr=ratings.parse(self.cr.value))
        if typed := {name: f.value for name, f in self.totals.items() if f.is_touched}:
            made = paper.set_totals(made, typed).character
        for key in self.attacks.removed:
            made = made.without_entry("items", key)
        for key in self.skills.removed:
            made = made.without_entry("checks", key)
        for attack in self.attacks.rows.values():
            made = attack.given_to(made)
        for skill in self.skills.rows.values():
            made = skill.given_to(made)
        typed_specials = (row.value for row in self.specials.rows.values())
        made = specials.set_all(made, tuple(filter(None, typed_specials)))
        return protection.set_protection(made, self.protection.value).character

    def draw(self) -> h.Node:
        return [
            self.unread is not None
            and reread_offer.offer(self.unread.told, self.reread.filled_with(1)),
            grid(self.name, self.cr),
            h.div(".scores")[list(self.scores.values())],
            group("Totals", h.div(".scores.grow")[list(self.totals.values())]),
            self.attacks,
            self.specials,
            self.skills,
            self.protection,
            self.notes,
        ]
