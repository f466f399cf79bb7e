"""Edit an item, which can be a weapon, armour or a shield."""

from dataclasses import replace
from itertools import chain, count
from typing import Literal

import htpy as h

from tableside.core import keyed
from tableside.core.damage import covered
from tableside.core.words import capital, listed
from tableside.lionheart import weapons
from tableside.lionheart.character import ABILITIES, Character, Outcome
from tableside.lionheart.edits import equipment, paper
from tableside.lionheart.facts.possessions import Armour, Item, Weapon
from tableside.lionheart.facts.spellbook import Spell
from tableside.lionheart.facts.terms import SAVES, Ability, Aim, Grip, Heft, Reach, figure
from tableside.lionheart.facts.weapon_qualities import MATERIALS, WEAPON_TYPES, Material
from tableside.lionheart.sheet import common_effects
from tableside.lionheart.stand_ins import common_arms, named_items, progress, weapon_names

from ...parts.library import shelf
from ...parts.powers.aim_form import AimForm
from ...parts.sheet import gear as shared
from ...parts.sheet import trackers
from ...parts.sheet.gear import Sort
from ...runtime import Scene, Tap, Typed, dialog, move, on
from ...widgets import (
    Code,
    Form,
    Number,
    Prose,
    Radios,
    Select,
    Stepper,
    Text,
    Tick,
    dialogs,
    grid,
    row,
)
from .. import attack_facts
from ..damage import Damage
from ..special_form import Riders
from ..total_fields import AttackBonus

_SORTS: dict[Sort, str] = {"item": "Other", "weapon": "Weapon", "armour": "Armour or shield"}
_REACHES: tuple[Reach, ...] = ("melee", "ranged")
_GRIPS: dict[Grip, str] = {
    "one hand": "One hand (×1)",
    "two hands": "Two hands (×1½)",
    "off hand": "Off hand (×½)",
    "bow": "Bow (only a penalty)",
    "none": "No ability",
}
_HEFTS: dict[Heft | None, str] = {
    None: "Go by its name",
    "light": "Light",
    "nimble": "Like a rapier",
    "heavy": "Neither",
}
_MATERIALS: dict[Material, str] = {"": "Ordinary", **{name: capital(name) for name in MATERIALS}}
_AIMS: dict[Aim, str] = {"ac": "AC", "touch": "Touch AC", "automatic": "Nothing: it always hits"}


def _routines(character: Character, saved: Weapon) -> dict[int, str]:
    """Return the full attacks that a weapon could join, named by the weapons in them."""
    names: dict[int, list[str]] = {saved.routine: []}
    for item in character.items:
        if item.weapon and item.weapon is not saved:
            names.setdefault(item.weapon.routine, []).append(item.name)
    joined = {n: f"With {listed(others)}" for n, others in names.items() if n and others}
    free = next(n for n in chain([saved.routine], count(1)) if n and n not in joined)
    return {0: "Alone", **joined, free: "With others"}


class _Weapon(Form):
    """Ask for a weapon's figures."""

    def __init__(self, typed: Typed, character: Character, item: Item) -> None:
        self.character = character
        self.saved = saved = item.weapon or Weapon()
        self.is_wielded = bool(character.id and character.finished)  # and not in the library
        attack, printed = None, saved
        if self.is_wielded:
            now = weapons.wielded(character, item.name, saved, item.key)
            attack = now.bonus.value if figure("attack", item.key) in character.paper else None
            printed = replace(saved, damage=weapons.dice_for(character, saved))
            if saved.damage and figure("damage", item.key) in character.paper:
                printed = replace(saved, damage=f"{printed.damage}{now.damage_bonus.value:+}")
        self.damage = Damage(typed, "Damage", printed)
        self.damage.placeholder = "1d8, or 1d8+5/19-20"
        self.attack = AttackBonus(typed, "Attack total on paper", attack, placeholder="work it out")
        self.extra = Code(typed, "Extra dice", saved.extra, placeholder="1d6 fire")
        self.enhancement = Stepper(typed, "Enhancement", saved.enhancement)
        usual = saved if item.key else weapon_names.as_named(saved, typed.get("Name", ""))
        self.types = {
            kind: Tick(typed, capital(kind), kind in usual.types) for kind in WEAPON_TYPES
        }
        self.material = Select(typed, "Material", _MATERIALS, usual.material)
        self.is_magic = Tick(typed, "Magic with no enhancement", usual.is_magic)
        self.reach = Radios(typed, "Reach", _REACHES, saved.reach)
        self.ability = Select(typed, "Ability to hit", _abilities("The usual"), saved.ability)
        self.damage_ability = Select(
            typed, "Ability to damage", _abilities("None"), saved.damage_ability
        )
        is_shot = self.reach.value == "ranged" != saved.reach
        self.grip = Select(typed, "Grip", _GRIPS, "none" if is_shot else saved.grip)
        self.swings = Number(
            typed,
            "Attacks, as for claws",
            saved.swings or None,
            placeholder="as printed" if saved.further else "by level",
        )
        self.shoots_once = Tick(typed, "Shoots once in a full attack", saved.shoots_once)
        self.heft = Select(typed, "For finesse", _HEFTS, saved.heft)
        self.aim = Select(typed, "Rolled against", _AIMS, saved.aim)
        self.rider = Text(typed, "A hit also does", saved.rider, placeholder="a note")
        self.riders = Riders(typed, saved)
        self.routine = Select(typed, "Full attack", _routines(character, saved), saved.routine)
        self.uses = trackers.uses_field(typed, character, saved.uses)

    @property
    def value(self) -> Weapon:
        """Return the weapon that is entered."""
        weapon = replace(
            self.saved,
            extra=covered(self.extra.value) if self.extra.is_touched else self.saved.extra,
            enhancement=self.enhancement.or_zero,
            types=tuple(kind for kind, tick in self.types.items() if tick.value),
            material=self.material.value,
            is_magic=self.is_magic.value,
            reach=self.reach.value,
            ability=self.ability.value,
            damage_ability=self.damage_ability.value,
            grip=self.grip.value,
            swings=self.swings.or_zero,
            shoots_once=self.shoots_once.value and self.reach.value == "ranged",
            aim=self.aim.value,
            heft=self.heft.value,
            rider=self.rider.value,
            routine=self.routine.value,
            uses=self.uses.value,
        )
        weapon = progress.with_further_attacks(self.character, weapon, self.attack.further)
        weapon = self.riders.given_to(weapon)
        if not self.damage.is_touched:
            return weapon
        read = self.damage.read
        if not self.is_wielded:
            return replace(weapon, damage=read.damage, critical=read.critical)
        return equipment.with_typed_damage(replace(weapon, critical=read.critical), read.damage)[0]

    @property
    def totals(self) -> dict[Literal["attack", "damage"], int]:
        """Return the attack and damage totals that have just been typed."""
        found: dict[Literal["attack", "damage"], int | None] = {}
        if self.attack.is_touched:
            found["attack"] = self.attack.optional
        if self.damage.is_touched:
            found["damage"] = equipment.with_typed_damage(self.saved, self.damage.read.damage)[1]
        return {name: total for name, total in found.items() if total is not None}

    def draw(self) -> h.Node:
        return [
            self.reach,
            row([*self.types.values()], self.is_magic),
            grid(self.enhancement, self.material, self.extra, self.grip),
            grid(self.ability, self.damage_ability, self.swings, self.uses),
            grid(self.routine, self.aim, self.rider, self.heft),
            self.reach.value == "ranged" and row(self.shoots_once),
            self.riders,
        ]


def _abilities(neither: str) -> dict[Ability | None, str]:
    return {None: neither, **{ability: ability for ability in ABILITIES}}


class _Armour(Form):
    """Ask for the figures of armour or a shield."""

    def __init__(self, typed: Typed, saved: Armour) -> None:
        self.saved = saved
        self.bonus = Stepper(typed, "Bonus to AC", saved.bonus)
        self.enhancement = Stepper(typed, "Enhancement", saved.enhancement)
        self.most_dex = Number(typed, "Most Dex", saved.most_dex, placeholder="any")
        self.is_shield = Tick(typed, "It is a shield", saved.kind == "shield")
        self.slows = Tick(typed, "Slows the wearer", saved.slows)
        self.heavy = Tick(typed, "It is heavy armour", saved.heavy)
        self.penalty = Number(
            typed, "Check penalty", saved.check_penalty or None, placeholder="none"
        )

    @property
    def value(self) -> Armour:
        """Return the armour that is entered."""
        return replace(
            self.saved,
            kind="shield" if self.is_shield.value else "armour",
            bonus=self.bonus.or_zero,
            enhancement=self.enhancement.or_zero,
            most_dex=self.most_dex.optional,
            slows=self.slows.value,
            heavy=self.heavy.value,
            check_penalty=abs(self.penalty.or_zero),  # a paper sheet has it as −4
        )

    def draw(self) -> h.Node:
        return [
            grid(self.bonus, self.enhancement, self.most_dex, self.penalty),
            row(self.is_shield, self.slows, self.heavy),
        ]


class _Consumable(Form):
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
        self.effects = {effect.name: effect for effect in common_effects.OF_POWERS} | own
        options = {"": "Nothing"} | {name: name for name in self.effects}
        self.starts = Select(typed, "It starts", options, next(iter(own), ""))
        so_far = replace(
            saved,
            dice="" if self.dice.is_blank else "1",
            heals=self.heals.value,
            has_save=saved.has_save or not self.dc.is_blank,
            effect=self.effects.get(self.starts.value),
        )
        self.aim = AimForm(typed, saved.aim, so_far.aimed, SAVES, "use")

    def spell(self, name: str) -> Spell:
        """Return what using the item does, as a spell."""
        effect = self.effects.get(self.starts.value)
        return replace(
            self.saved,
            name=name,
            dice=self.dice.value,
            heals=self.heals.value,
            effect=effect,
            aim=self.aim.value,
        )

    @property
    def charges_when_new(self) -> int:
        """Return the charges of a new one, or 0 if that is no more than are left."""
        full = 0 if self.charges.is_blank else self.when_new.or_zero
        return full if full > self.charges.or_zero else 0

    def draw(self) -> h.Node:
        charges = [self.charges, not self.charges.is_blank and self.when_new]
        fields: h.Node = [grid(self.dice, self.dc, self.starts, charges), row(self.heals), self.aim]
        return [row(self.is_on), self.is_on.value and fields]


class ItemForm(shared.ItemForm[Item]):
    """Ask for a Lionheart item of any sort."""

    def __init__(
        self, typed: Typed, character: Character, key: int, sort: Sort, model: Item | None = None
    ) -> None:
        saved = keyed.edited(character.items, key, model or Item(name="New"))
        usual = _sort_of(saved) if key or model else sort
        self.sort = Radios(typed, "What it is", _SORTS, usual)
        like = None if key or model else common_arms.guess_item(Text(typed, "Name").value)
        if like and _sort_of(like) == self.sort.value:
            saved = like
        super().__init__(typed, character, saved)
        self.character = character
        self.weapon = _Weapon(typed, character, saved)
        self.armour = _Armour(typed, saved.armour or Armour(bonus=0))
        self.use = _Consumable(typed, saved)
        self.text = Prose(typed, "Description", saved.text, rows=2)

    def put(self) -> Outcome:
        """Put the item on the sheet, with any totals typed for it."""
        key, totals = self.saved.key, self.totals
        fields = {
            figure("attack", key): self.weapon.attack,
            figure("damage", key): self.weapon.damage,
        }
        owner = paper.forget(self.character, [n for n, field in fields.items() if field.is_touched])
        return equipment.put(
            owner, self.item(), attack=totals.get("attack"), damage=totals.get("damage")
        )

    @property
    def totals(self) -> dict[Literal["attack", "damage"], int]:
        """Return a weapon's totals that have just been typed."""
        return self.weapon.totals if self.sort.value == "weapon" else {}

    def item(self) -> Item:
        is_used = self.use.is_on.value
        return replace(
            super().item(),
            weapon=self.weapon.value if self.sort.value == "weapon" else None,
            armour=self.armour.value if self.sort.value == "armour" else None,
            text=self.text.value,
            spell=self.use.spell(self.name.value) if is_used else None,
            charges=self.use.charges.optional if is_used else None,
            dc=self.use.dc.optional if is_used else None,
            charges_when_new=self.use.charges_when_new if is_used else 0,
        )

    def _on_the_sheet(self) -> str:
        """Say what the weapon's tile would show."""
        after = self.put().character
        item = keyed.edited(after.items, self.saved.key, after.items[-1])
        attack = weapons.wielded(after, item.name, item.weapon or Weapon(), item.key)
        facts = [attack_facts.bonuses(attack), *attack_facts.facts(attack)]
        return f"On the sheet: {', '.join(facts)}"

    def own_fields(self) -> h.Node:
        if self.sort.value != "weapon":
            return [self.sort, self.armour if self.sort.value == "armour" else self.use]
        weapon, is_wielded = self.weapon, self.weapon.is_wielded
        shown = is_wielded and dialogs.preview(self._on_the_sheet)
        return [self.sort, grid(weapon.damage, is_wielded and weapon.attack), shown, weapon]

    def draw(self) -> h.Node:
        return [super().draw(), self.text]


def _sort_of(item: Item) -> Sort:
    return "weapon" if item.weapon else "armour" if item.armour else "item"


def _form(scene: Scene, key: int, sort: Sort, picked: str = "") -> ItemForm:
    """Return the form for an item, filled in from the sheet or the library."""
    character, typed, model, _ = shelf.start(scene, scene.character(Character), "item", key, picked)
    if not (key or model):
        model = named_items.called(Text(typed, "Name").value)
    return ItemForm(typed, character, key, sort, model)


@dialog
def edit(scene: Scene, key: int = 0, sort: Sort = "item") -> h.Node:
    """Draw the form for an item, or with no `key` for a new one."""
    return _form(scene, key, sort).dialog(scene, sort, lambda picked: on(save, key, sort, picked))


@move
def save(character: Character, tap: Tap, key: int, sort: Sort, picked: str = "") -> Outcome:
    """Save the item that is entered or `picked`."""
    form = _form(tap, key, sort, picked)
    return form.put()
