"""The form for an item, which can be a weapon, armour or a shield."""

from dataclasses import replace
from itertools import chain, count

import htpy as h

from tableside.core import keyed
from tableside.core.words import listed
from tableside.lionheart import gear
from tableside.lionheart.belongings import Armour, Item, Weapon
from tableside.lionheart.character import ABILITIES, Ability, Character, Outcome
from tableside.lionheart.terms import Aim, Grip, Reach

from ..parts import gear as shared
from ..parts import trackers
from ..parts.gear import Sort
from ..runtime import Scene, Tap, Typed, dialog, move, on
from ..widgets import Code, Form, Number, Prose, Radios, Select, Stepper, Text, Tick, grid, row
from ..widgets.damage import Damage

_SORTS: dict[Sort, str] = {"item": "Other", "weapon": "Weapon", "armour": "Armour or shield"}
_REACHES: tuple[Reach, ...] = ("melee", "ranged")
_GRIPS: dict[Grip, str] = {
    "one hand": "One hand (×1)",
    "two hands": "Two hands (×1½)",
    "off hand": "Off hand (×½)",
    "none": "No ability",
}
_AIMS: dict[Aim, str] = {"ac": "AC", "touch": "Touch AC", "automatic": "Nothing: it always hits"}


def _routines(character: Character, saved: Weapon) -> dict[int, str]:
    """The full attacks that a weapon could join, by the weapons already in them."""
    names: dict[int, list[str]] = {saved.routine: []}
    for item in character.items:
        if item.weapon and item.weapon is not saved:
            names.setdefault(item.weapon.routine, []).append(item.name)
    joined = {n: f"With {listed(others)}" for n, others in names.items() if n and others}
    free = next(n for n in chain([saved.routine], count(1)) if n and n not in joined)
    return {0: "Alone", **joined, free: "With others"}


class _Weapon(Form):
    def __init__(self, typed: Typed, character: Character, saved: Weapon) -> None:
        self.saved = saved
        self.damage = Damage(typed, "Damage dice", saved)
        self.damage.placeholder = "1d8/19-20"
        self.extra = Code(typed, "Extra dice", saved.extra, placeholder="1d6 fire")
        self.enhancement = Stepper(typed, "Enhancement", saved.enhancement)
        self.reach = Radios(typed, "Reach", _REACHES, saved.reach)
        abilities: dict[Ability | None, str] = {None: "The usual"}
        abilities |= {ability: ability for ability in ABILITIES}
        self.ability = Select(typed, "Ability to hit", abilities, saved.ability)
        self.damage_ability = Select(typed, "Ability to damage", ABILITIES, saved.damage_ability)
        self.grip = Select(typed, "Grip", _GRIPS, saved.grip)
        self.swings = Number(
            typed,
            "Attacks, as for claws",
            saved.swings or None,
            placeholder="as printed" if saved.further else "by level",
        )
        self.aim = Select(typed, "Rolled against", _AIMS, saved.aim)
        self.rider = Text(typed, "A hit also does", saved.rider, placeholder="grab")
        self.routine = Select(typed, "Full attack", _routines(character, saved), saved.routine)
        self.uses = trackers.uses_field(typed, character, saved.uses)
        self.paper_attack = Number(typed, "Attack total on paper", placeholder="as it is")
        self.paper_damage = Number(typed, "Damage bonus on paper", placeholder="as it is")

    @property
    def value(self) -> Weapon:
        return replace(
            self.saved,
            damage=self.damage.read.damage,
            critical=self.damage.read.critical,
            extra=self.extra.value,
            enhancement=self.enhancement.or_zero,
            reach=self.reach.value,
            ability=self.ability.value,
            damage_ability=self.damage_ability.value,
            grip=self.grip.value,
            swings=self.swings.or_zero,
            aim=self.aim.value,
            rider=self.rider.value,
            routine=self.routine.value,
            uses=self.uses.value,
        )

    def draw(self) -> h.Node:
        return [
            h.p(".hint")["Give the dice alone. The sheet adds the ability and the enhancement."],
            grid(self.damage, self.extra, self.enhancement),
            self.reach,
            grid(self.grip, self.ability, self.damage_ability),
            grid(self.swings, self.paper_attack, self.paper_damage, self.uses),
            grid(self.routine, self.aim, self.rider),
        ]


class _Armour(Form):
    def __init__(self, typed: Typed, saved: Armour) -> None:
        self.saved = saved
        self.bonus = Stepper(typed, "Bonus to AC", saved.bonus)
        self.enhancement = Stepper(typed, "Enhancement", saved.enhancement)
        self.most_dex = Number(typed, "Most Dex", saved.most_dex, placeholder="any")
        self.is_shield = Tick(typed, "It is a shield", saved.kind == "shield")
        self.slows = Tick(typed, "Slows the wearer", saved.slows)

    @property
    def value(self) -> Armour:
        return replace(
            self.saved,
            kind="shield" if self.is_shield.value else "armour",
            bonus=self.bonus.or_zero,
            enhancement=self.enhancement.or_zero,
            most_dex=self.most_dex.optional,
            slows=self.slows.value,
        )

    def draw(self) -> h.Node:
        return [grid(self.bonus, self.enhancement, self.most_dex), row(self.is_shield, self.slows)]


class ItemForm(shared.ItemForm[Item]):
    def __init__(self, typed: Typed, character: Character, key: int, sort: Sort) -> None:
        saved = keyed.edited(character.items, key, Item(name="New"))
        super().__init__(typed, character, saved)
        self.character = character
        sort = "weapon" if saved.weapon else "armour" if saved.armour else sort
        self.sort = Radios(typed, "What it is", _SORTS, sort)
        self.weapon = _Weapon(typed, character, saved.weapon or Weapon())
        self.armour = _Armour(typed, saved.armour or Armour(bonus=0))
        self.text = Prose(typed, "Description", saved.text, rows=2)

    def item(self) -> Item:
        item = replace(
            super().item(),
            weapon=self.weapon.value if self.sort.value == "weapon" else None,
            armour=self.armour.value if self.sort.value == "armour" else None,
            text=self.text.value,
        )
        if not item.weapon:
            return item
        paper = self.weapon.paper_attack.optional, self.weapon.paper_damage.optional
        return gear.matching_paper(self.character, item, *paper)

    def own_fields(self) -> h.Node:
        return [self.sort, {"weapon": self.weapon, "armour": self.armour}.get(self.sort.value)]

    def draw(self) -> h.Node:
        return [super().draw(), self.text]


@dialog
def edit(scene: Scene, key: int = 0, sort: Sort = "item") -> h.Node:
    form = ItemForm(scene.typed, scene.character(Character), key, sort)
    return form.dialog(scene, sort, on(save, key, sort))


@move
def save(character: Character, tap: Tap, key: int, sort: Sort) -> Outcome:
    return gear.put(character, ItemForm(tap.typed, character, key, sort).item())
