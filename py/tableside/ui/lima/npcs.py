"""Ask for a LiMa creature, in one form for the table and the library."""

from dataclasses import replace

import htpy as h

from tableside.core import keyed
from tableside.core.character import Role
from tableside.core.refusal import Refusal
from tableside.core.words import capital, signed
from tableside.lima import creatures, purchases, stats, tasks, weapon_names
from tableside.lima.character import (
    STARTING_STAT,
    STAT_NAMES,
    STATS,
    WEAPON_KINDS,
    Character,
    HouseRules,
    Item,
    Outcome,
    Stat,
    Weapon,
)
from tableside.lima.damage import RESISTANCES

from .. import games
from ..parts.characters import house_rules
from ..parts.sheet.rows import Rows
from ..runtime import Tap, Typed
from ..widgets import Form, Hidden, Number, Prose, Select, Text, button, dialogs, grid, group, row
from .damage import Damage

BLANK = Character(name="New", role="enemy", stats=dict.fromkeys(STATS, STARTING_STAT))


class _Attack(Form):
    """Ask for one of a creature's attacks."""

    def __init__(self, typed: Typed, id: str, saved: Item) -> None:
        self.saved, self.weapon = saved, saved.weapon or Weapon(damage="1d6")
        called = saved.name if saved.key else ""
        self.name = Text(typed, "Attack", called, name=f"{id} name", placeholder="Bite")
        self.damage = Damage(typed, "Its damage", saved.weapon, name=f"{id} damage")
        usual = self.weapon.kind if saved.key else weapon_names.kind_for(self.name.value)
        self.kind = Select(typed, "Kind", WEAPON_KINDS, usual, name=f"{id} kind")
        extra = creatures.extra_to_strike(saved) or None
        self.extra = Number(typed, "Extra to strike", extra, name=f"{id} extra", placeholder="0")

    def given_to(self, creature: Character) -> Character:
        """Return the creature with this attack, unless the row was left empty."""
        if self.name.is_blank and self.damage.is_blank and not self.saved.key:
            return creature
        name, read = self.name.value or "Attack", self.damage.read
        if not read.damage:
            raise Refusal(f"{name} needs damage, such as 1d6.")
        weapon = replace(
            self.weapon, kind=self.kind.value, damage=read.damage, critical=read.critical
        )
        return creatures.with_attack(creature, self.saved, name, weapon, self.extra.or_zero)

    def draw(self) -> h.Node:
        return grid(self.name, self.damage, self.kind, self.extra)


class CreatureForm(Form):
    """Ask for a creature's numbers. The rest of `saved`, such as its spells, stays as it is."""

    def __init__(self, typed: Typed, saved: Character = BLANK) -> None:
        self.saved, is_new = saved, saved is BLANK
        self.stats = {
            stat: Number(
                typed,
                STAT_NAMES[stat],
                None if is_new else saved.stats[stat],
                placeholder=str(STARTING_STAT),
            )
            for stat in STATS
        }
        self.armour = Number(typed, "Armour", creatures.own_armour(saved) or None, placeholder="0")
        self.a_round = Number(typed, "Attacks a round", saved.attacks)
        self.attacks = Rows(
            typed,
            "attack",
            "Another attack",
            [item.key for item in saved.items if item.weapon],
            lambda id, key: _Attack(typed, id, keyed.edited(saved.items, key, Item(name="New"))),
            blanks=int(is_new),
        )
        self.resists = Hidden(typed, "resists", len(saved.resistances))
        self.resistances = {
            kind: Number(typed, capital(kind), saved.resistances.get(kind), placeholder="0")
            for kind in RESISTANCES
        }
        self.notes = Prose(typed, "Notes", saved.notes, rows=2)

    def creature(self, blank: Character) -> Character:
        """Return `blank` with the numbers that are entered."""
        made = replace(
            blank,
            stats=self._stats(),
            resistances={kind: f.value for kind, f in self.resistances.items() if f.or_zero},
            attacks=self.a_round.value,
            notes=self.notes.value,
        )
        for key in self.attacks.removed:
            made = made.without_entry("items", key)
        for attack in self.attacks.rows.values():
            made = attack.given_to(made)
        if self.armour.is_touched:
            made = creatures.with_armour(made, self.armour.or_zero)
        return made

    def _stats(self) -> dict[Stat, int]:
        return {s: STARTING_STAT if f.is_blank else f.value for s, f in self.stats.items()}

    def _derived(self) -> str:
        """Say which numbers follow from the stats."""
        made = replace(self.saved, stats=self._stats())
        shown = [f"{key} {stats.number(made, key).value}" for key in ("HP", "PE", "DEF", "MGD")]
        return " · ".join([*shown, f"dodge {signed(tasks.dodge(made).bonus.value)}"])

    def draw(self) -> h.Node:
        return [
            h.div(".scores")[list(self.stats.values())],
            dialogs.preview(self._derived),
            grid(self.armour, self.a_round),
            self.attacks,
            group("Resistances", h.div(".scores.grow")[list(self.resistances.values())])
            if self.resists.value
            else row(button("Resistances", self.resists.filled_with(1), "plain", "plus")),
            self.notes,
        ]


class NpcForm(CreatureForm, games.NpcForm):
    """Ask for the numbers of a new NPC."""

    def make(self, tap: Tap, name: str, role: Role) -> Outcome:
        rules = house_rules.defaults(tap, "lima", HouseRules)
        blank = purchases.npc(name, role, BLANK.stats, rules)
        return blank.with_character(self.creature(blank.character))
