"""Adding and editing skills, saves and attacks."""

from dataclasses import replace
from typing import get_args

import htpy as h

from tableside.core import keyed
from tableside.core.words import folded, plural, signed
from tableside.lionheart import scores, training
from tableside.lionheart.character import ABILITIES, Character, Check, CheckKind, Outcome
from tableside.lionheart.stand_ins import COMMON_CHECKS

from ..controls import dialog, move, on, step
from ..form import Form
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, numbers, panel, stand_in
from . import choices
from . import explain as explanations

_BLANK = Check(name="New", ability="Str")


def section(character: Character) -> h.Element:
    """The ranks of every check, for spending what a level gave."""
    unspent = scores.unspent_ranks(character)
    rows = [
        h.li[
            button(
                check.name,
                on(edit, key=check.key),
                "plain grow",
                note=f"{check.kind} · {check.ability} · "
                f"{signed(scores.check_bonus(character, check).value)}",
            ),
            button(
                f"One rank fewer in {check.name}",
                on(train, key=check.key, by=-1).repeating(),
                "icon",
                "minus",
                off=not check.ranks,
            ),
            h.b[len(check.ranks)],
            button(
                f"One rank more in {check.name}",
                on(train, key=check.key, by=1).repeating(),
                "icon",
                "plus",
            ),
        ]
        for check in character.checks
    ]
    budget = (
        f"{plural(unspent, 'skill rank')} to spend"
        if unspent >= 0
        else f"{plural(-unspent, 'skill rank')} too many"
    )
    return panel(
        "Ranks",
        button(budget, on(explanations.ranks), "danger" if unspent < 0 else "", "info"),
        h.ul(".list")[rows],
        stand_in(
            "A skill’s ranks cannot pass the level. For a save or attack, ranks are its base bonus."
        ),
        tools=add_button(),
    )


def add_button() -> h.Node:
    return button("Add a check", on(offer), "plain", "plus")


@dialog
def offer(scene: Scene) -> h.Node:
    have = {folded(check.name) for check in scene.character(Character).checks}
    groups = []
    for kind in get_args(CheckKind):
        missing = [
            c for c in COMMON_CHECKS.values() if c.kind == kind and folded(c.name) not in have
        ]
        common = [button(c.name, on(add_common, name=c.name), note=c.ability) for c in missing]
        groups.append(
            fields.group(
                f"{kind.capitalize()}s",
                button(f"Your own {kind}", on(edit, kind=kind), "primary", "plus"),
                common,
            )
        )
    return dialogs.frame(
        scene, "Add a check", groups, stand_in("These are common in d20 games."), style="wide"
    )


@step
def add_common(character: Character, tap: Tap) -> Outcome:
    return training.put_check(character, COMMON_CHECKS[tap.form["name"]], 0)


def _edited(character: Character, form: Form) -> Check:
    return keyed.edited(character.checks, form.or_zero("key"), _BLANK)


@dialog
def edit(scene: Scene) -> h.Node:
    form, check = scene.form, _edited(scene.character(Character), scene.form)
    return dialogs.frame(
        scene,
        f"Edit {check.name}" if check.key else "Your own check",
        fields.text(form, "Name", "name", check.name if check.key else ""),
        fields.radios(form, "Kind", "kind", get_args(CheckKind), check.kind),
        fields.radios(form, "Ability", "ability", ABILITIES, check.ability),
        fields.grid(
            fields.stepper(form, "Ranks", "ranks", len(check.ranks)),
            fields.stepper(form, "Other bonus", "bonus", check.bonus),
        ),
        choices.damage_field(form, "Damage dice", check),
        also=bool(check.key) and button("Remove", on(remove), "danger", "trash"),
        submit=("Save", on(save)),
    )


@move
def save(character: Character, tap: Tap) -> Outcome:
    form = tap.form
    check = replace(
        _edited(character, form),
        name=form.text("name"),
        kind=form.choice("kind", get_args(CheckKind)),
        ability=form.choice("ability", ABILITIES),
        bonus=form.or_zero("bonus", "The other bonus"),
        damage=form.text("damage"),
        critical=None,
    )
    return training.put_check(character, check, form.or_zero("ranks"))


@step
def train(character: Character, tap: Tap) -> Outcome:
    check = _edited(character, tap.form)
    return training.put_check(character, check, len(check.ranks) + tap.form.whole("by"))


@move
def remove(character: Character, tap: Tap) -> Outcome:
    return training.remove_check(character, tap.form.whole("key"))


@dialog
def explain(scene: Scene) -> h.Node:
    character = scene.character(Character)
    check = _edited(character, scene.form)
    bonus = scores.check_bonus(character, check)
    return numbers.explanation(
        scene,
        check.name,
        "spending",
        numbers.breakdown(bonus, signed(bonus.value)),
        check.damage and h.p[f"Damage: {check.damage}"],
        check.critical is not None and h.p[f"Critical: {check.critical}"],
        also=button("Edit", on(edit, key=check.key), "", "pencil"),
    )
