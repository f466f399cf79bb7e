"""The gear tab: items, armour, weapons and the load."""

from dataclasses import replace

import htpy as h

from tableside.core import keyed
from tableside.core.refusal import Refusal
from tableside.lima import gear, stats
from tableside.lima.character import WEAPON_KINDS, Character, Item, Outcome, Weapon

from ..controls import dialog, move, on, step
from ..form import Form
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, notice, numbers, panel, row
from . import damage, explain

_BLANK = Item(name="New")


def encumbrance(character: Character) -> h.Node:
    return gear.is_encumbered(character) and notice(
        "Encumbered.", "Half speed, no running, and no bonus to strike, parry or dodge."
    )


def tab(character: Character, scene: Scene) -> h.Node:
    load, carry = gear.load(character), stats.number(character, "CARRY").value
    limits = [
        numbers.fact(
            stats.FORMULAS[key].name,
            stats.number(character, key).value,
            "lb",
            on(explain.number, key=key),
        )
        for key in ("CARRY", "LIFT", "PUSH", "MAX_WEAPON")
    ]
    return [
        panel(
            f"Load: {gear.pounds(load)} of {carry} lb",
            h.meter(
                class_={"life": load > carry}, value=f"{load:f}", max=carry, aria_hidden="true"
            ),
            encumbrance(character),
            h.div(".facts")[limits],
        ),
        panel(
            "Items",
            row(
                [
                    button(f"Add {label}", on(edit, sort=sort), "", "plus")
                    for sort, label in (
                        ("weapon", "a weapon"),
                        ("armour", "armour"),
                        ("item", "an item"),
                    )
                ]
            ),
            h.ul(".list")[[_line(item) for item in character.items]],
        ),
    ]


def _line(item: Item) -> h.Element:
    facts = [
        gear.pounds(item.weight * item.quantity),
        f"armour {item.armour}" if item.armour else "",
        f"{item.weapon.kind}, {item.weapon.written_damage}" if item.weapon else "",
    ]
    return h.li(class_={"off": not item.carried})[
        button(
            item.name, on(edit, key=item.key), "plain grow", note=" · ".join(filter(None, facts))
        ),
        button(
            f"One fewer: {item.name}",
            on(count, key=item.key, by=-1).repeating(),
            "icon",
            "minus",
            off=not item.quantity,
        ),
        h.b[item.quantity],
        button(f"One more: {item.name}", on(count, key=item.key, by=1).repeating(), "icon", "plus"),
        button(
            "Carried" if item.carried else "Stowed",
            on(stow, key=item.key),
            pressed=item.carried,
            before=f"{item.name}: ",
        ),
    ]


def _edited(character: Character, form: Form) -> Item:
    return keyed.edited(character.items, form.or_zero("key"), _BLANK)


@dialog
def edit(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    item = _edited(character, form)
    usual = "weapon" if item.weapon else "armour" if item.armour else "item"
    sort = fields.radios(form, "What it is", "sort", ("weapon", "armour", "item"), usual)
    return dialogs.frame(
        scene,
        f"Edit {item.name}" if item.key else "Add gear",
        fields.text(form, "Name", "name", item.name if item.key else ""),
        sort,
        fields.grid(
            fields.text(
                form,
                "Pounds each",
                "weight",
                f"{item.weight:f}" if item.key else "",
                placeholder="0.5 or 1/2",
                keys="text",
            ),
            fields.stepper(form, "Quantity", "quantity", item.quantity),
            form["sort"] != "item" and fields.stepper(form, "Armour", "armour", item.armour),
        ),
        form["sort"] == "weapon" and _weapon_fields(character, form, item.weapon),
        also=bool(item.key) and button("Remove", on(remove), "danger", "trash"),
        submit=("Save", on(save)),
    )


def _weapon_fields(character: Character, form: Form, weapon: Weapon | None) -> h.Node:
    skills = {"0": "No skill"} | {str(skill.key): skill.name for skill in character.skills}
    return [
        fields.radios(form, "Kind of weapon", "kind", WEAPON_KINDS, weapon and weapon.kind),
        damage.field(form, "Damage", weapon),
        fields.grid(
            fields.select(form, "Skill", "skill", skills, weapon and weapon.skill),
            "bow" in form["kind"]
            and fields.number(
                form,
                "Built for a bonus of",
                "built",
                weapon and weapon.built_for,
                placeholder="any",
            ),
        ),
    ]


@move
def save(character: Character, tap: Tap) -> Outcome:
    form, weapon = tap.form, None
    if form["sort"] == "weapon":
        weapon = Weapon(
            kind=form.choice("kind", WEAPON_KINDS),
            damage=damage.read(form),
            skill=form.whole("skill"),
            built_for=form.optional("built", "The built-for bonus")
            if "bow" in form["kind"]
            else None,
        )
    item = replace(
        _edited(character, form),
        name=form.text("name"),
        weight=form.weight("weight"),
        quantity=form.whole("quantity"),
        armour=0 if form["sort"] == "item" else form.or_zero("armour"),
        weapon=weapon,
    )
    return gear.put_item(character, item)


@step
def count(character: Character, tap: Tap) -> Outcome:
    item = _edited(character, tap.form)
    if (quantity := item.quantity + tap.form.whole("by")) < 0:
        raise Refusal(f"No {item.name} is left.")
    return gear.put_item(character, replace(item, quantity=quantity))


@step
def stow(character: Character, tap: Tap) -> Outcome:
    return gear.stow_or_carry(character, tap.form.whole("key"))


@move
def remove(character: Character, tap: Tap) -> Outcome:
    return gear.remove_item(character, tap.form.whole("key"))
