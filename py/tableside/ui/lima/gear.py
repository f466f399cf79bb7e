"""Draw the Gear tab: items, armour, weapons, the load and any coins."""

from dataclasses import replace

import htpy as h

from tableside.core import items, keyed
from tableside.core.coins import METALS, Denomination, counted
from tableside.core.damage import without_labels
from tableside.core.limits import positive
from tableside.core.refusal import Refusal
from tableside.lima import gear, stats, weapon_names
from tableside.lima.character import WEAPON_KINDS, Character, Item, Outcome, Weapon
from tableside.lima.formulas import FORMULAS

from ..parts.library import shelf
from ..parts.sheet import gear as shared
from ..parts.sheet.gear import Sort
from ..parts.sheet.trackers import uses_field
from ..runtime import Scene, Tap, Typed, adjusting_move, dialog, move, on
from ..widgets import (
    Form,
    Number,
    Radios,
    Select,
    Stepper,
    Text,
    Tick,
    button,
    dialogs,
    grid,
    numbers,
    panel,
    row,
    stand_in,
)
from . import explain
from .damage import Damage
from .gauges import encumbrance

_SORTS: dict[Sort, str] = {"weapon": "a weapon", "armour": "armour", "item": "an item"}
_UNANSWERED, _NOT_LEARNT = -1, -2  # in the list of skills, beside their keys


def tab(character: Character, scene: Scene) -> h.Node:
    """Draw the Gear tab."""
    load, carry = items.load(character), stats.number(character, "CARRY").value
    limits = [
        numbers.fact(
            FORMULAS[key].name,
            stats.number(character, key).value,
            "lb",
            on(explain.number, key=key),
        )
        for key in ("CARRY", "LIFT", "PUSH", "MAX_WEAPON")
    ]
    return [
        panel(
            f"Load: {items.pounds(load)} of {carry} lb",
            h.meter(
                class_={"life": load > carry}, value=f"{load:f}", max=carry, aria_hidden="true"
            ),
            encumbrance(character),
            h.div(".facts")[limits],
        ),
        _coins(character),
        section(character, "Items"),
    ]


def section(character: Character, title: str) -> h.Element:
    """Draw the list of items, with the buttons that add more."""
    adders = [
        button(f"Add {label}", on(edit, sort=sort), "plain", "plus")
        for sort, label in _SORTS.items()
    ]
    return panel(
        title,
        h.div(".row.adding")[adders],
        h.ul(".list")[[_line(character, item) for item in character.items]],
        shared.worn(character, lambda key: on(wear, key)),
    )


@adjusting_move
def wear(character: Character, tap: Tap, key: int) -> Outcome:
    """Put an item on, or take it off."""
    return items.wear_or_remove(character, key)


def _line(character: Character, item: Item) -> h.Element:
    """Draw an item's row."""
    facts = [
        f"armour {item.armour}" if item.armour else "",
        f"{item.weapon.kind}, {without_labels(item.weapon.written_damage)}" if item.weapon else "",
        _skill_words(character, item.weapon) if item.weapon else "",
        "too heavy to use" if gear.is_too_heavy(character, item) else "",
    ]
    return shared.line(character, item, on(edit, item.key), facts)


def _skill_words(character: Character, weapon: Weapon) -> str:
    """Name the skill that a weapon is used with."""
    if weapon.awaits:
        return f"{weapon.awaits} (not learnt)"
    return gear.skill_name(character, weapon) or "no skill"


def _skill_field(
    typed: Typed, character: Character, saved: Weapon | None, name: str
) -> Select[int]:
    """Return the list of skills. It asks, if a new weapon's skill is not plain from its name."""
    skills = {skill.key: skill.name for skill in character.skills}
    options = {0: "No skill", **skills, _NOT_LEARNT: "Not yet learnt"}
    if saved:
        return Select(typed, "Skill", options, _NOT_LEARNT if saved.awaits else saved.skill)
    if named := weapon_names.skill_for(character, name):
        return Select(typed, "Skill", options, named.key)
    return Select(typed, "Skill", {_UNANSWERED: "Choose…", **options} if skills else options)


class _WeaponForm(Form):
    """Ask for a weapon's kind, damage and skill."""

    def __init__(self, typed: Typed, character: Character, item: Item, name: str) -> None:
        saved = item.weapon
        self.saved = usual = saved or Weapon(damage="1d6", kind=weapon_names.kind_for(name))
        self.kind = Radios(typed, "Kind of weapon", WEAPON_KINDS, usual.kind)
        self.damage = Damage(typed, "Damage", saved)
        self.skill = _skill_field(typed, character, saved, name)
        self.awaited = Text(typed, "Skill to learn", usual.awaits, called="The skill to learn")
        self.uses = uses_field(typed, character, usual.uses, "Each strike spends one of")
        self.built_for = Number(
            typed,
            "Built for a bonus of",
            usual.built_for,
            placeholder="any",
            called="The built-for bonus",
        )
        self.shoots = replace(usual, kind=self.kind.value).shoots

    def weapon(self) -> Weapon:
        """Return the weapon that is entered."""
        if (skill := self.skill.value) == _UNANSWERED:
            raise Refusal("Choose the skill that this weapon is used with, or No skill.")
        return replace(
            self.saved,
            kind=self.kind.value,
            damage=self.damage.read.damage,
            critical=self.damage.read.critical,
            skill=0 if skill == _NOT_LEARNT else skill,
            awaits=self.awaited.required if skill == _NOT_LEARNT else "",
            uses=self.uses.value,
            built_for=self.built_for.optional if self.shoots else None,
        )

    def draw(self) -> h.Node:
        advice = "With no skill, a strike adds only the stat’s bonus."
        is_awaited = self.skill.value == _NOT_LEARNT
        return [
            self.kind,
            self.damage,
            grid(
                self.skill, is_awaited and self.awaited, self.shoots and self.built_for, self.uses
            ),
            (is_awaited or not self.skill.value) and h.p(".hint")[advice],
        ]


class ItemForm(shared.ItemForm[Item]):
    """Ask for a LiMa item of any sort."""

    def __init__(
        self, typed: Typed, character: Character, key: int, sort: Sort, model: Item | None = None
    ) -> None:
        saved = keyed.edited(character.items, key, model or Item(name="New"))
        super().__init__(typed, character, saved)
        self.character = character
        usual: Sort = (
            "weapon" if saved.weapon else "armour" if saved.armour else "item" if model else sort
        )
        self.sort = Radios(typed, "What it is", list(_SORTS), usual)
        self.armour = Stepper(typed, "Armour", saved.armour)
        self.is_suit = Tick(typed, "A whole suit, worn in place of another", saved.is_suit)
        self.weapon = _WeaponForm(typed, character, saved, self.name.value)

    def item(self) -> Item:
        return replace(
            super().item(),
            armour=0 if self.sort.value == "item" else self.armour.or_zero,
            is_suit=self.sort.value == "armour" and self.is_suit.value,
            weapon=self.weapon.weapon() if self.sort.value == "weapon" else None,
        )

    def own_fields(self) -> h.Node:
        sort = self.sort.value
        return [
            self.sort,
            sort == "weapon" and self.weapon,
            sort != "item" and self.armour,
            sort == "armour" and row(self.is_suit),
        ]


def _form(scene: Scene, key: int, sort: Sort, picked: str = "") -> ItemForm:
    """Return the form for an item, filled in from the sheet or the library."""
    character, typed, item, entry = shelf.start(
        scene, scene.character(Character), "item", key, picked
    )
    model = gear.in_hands_of(character, item, entry.under) if entry else None
    return ItemForm(typed, character, key, sort, model)


@dialog
def edit(scene: Scene, key: int = 0, sort: Sort = "item") -> h.Node:
    """Draw the form for an item, or with no `key` for a new one."""
    return _form(scene, key, sort).dialog(scene, sort, lambda picked: on(save, key, sort, picked))


@move
def save(character: Character, tap: Tap, key: int, sort: Sort, picked: str = "") -> Outcome:
    """Save the item that is entered or `picked`."""
    form = _form(tap, key, sort, picked)
    item = form.item()
    return gear.put_item(form.character, item)


def _coins(character: Character) -> h.Node:
    """Draw the coins, if there are any."""
    return bool(character.coins) and panel(
        f"Coins: {counted(character.coins)}",
        stand_in("LiMa has no coins."),
        tools=button("Pay or gain", on(coin_form), "plain", "pencil"),
    )


def _coin_fields(typed: Typed) -> tuple[Number, Radios[Denomination]]:
    return Number(typed, "How many"), Radios(typed, "Coin", METALS, "gp")


@dialog
def coin_form(scene: Scene) -> h.Node:
    """Draw the form for paying or gaining coins."""
    return dialogs.frame(
        scene,
        "Coins",
        _coin_fields(scene.typed),
        also=button("Gain", on(add_coins, 1)),
        submit=("Pay", on(add_coins, -1)),
    )


@move
def add_coins(character: Character, tap: Tap, sign: int) -> Outcome:
    """Gain the coins that are typed, or with a `sign` of -1 pay them."""
    amount, coin = _coin_fields(tap.typed)
    positive("The number of coins", amount.value)
    return items.add_coins(character, coin.value, sign * amount.value)
