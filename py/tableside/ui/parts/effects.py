"""Effects on a sheet, and the form that adds or edits one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import get_args

import htpy as h

from tableside.core import effects, keyed
from tableside.core.character import Character, Effect, Lasts, Outcome
from tableside.core.refusal import Refusal
from tableside.saves.documents import TABLE

from ..controls import dialog, move, on
from ..form import Form
from ..games import views
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, panel

_BLANK = Effect(name="New", changes={}, lasts="rounds", left=3)


def section(character: Character) -> h.Element:
    rows = [
        h.li(class_={"off": not effect.active})[
            button(
                effect.name,
                on(edit, key=effect.key),
                "plain grow",
                note=" · ".join(
                    filter(None, [effects.written(effect.changes), effects.time_left(effect)])
                ),
            ),
            button(
                "On" if effect.active else "Off",
                on(switch, key=effect.key),
                pressed=effect.active,
                before=f"{effect.name}: ",
            ),
        ]
        for effect in character.effects
    ]
    return panel(
        "Effects",
        h.ul(class_="list")[rows]
        if rows
        else h.p(class_="hint")["No spell, item or ability is changing a score."],
        tools=button("Add effect", on(edit), "plain", "plus"),
        style="effects",
    )


def change_fields(form: Form, targets: Iterable[str], changes: Mapping[str, int]) -> h.Element:
    return fields.grid(
        [
            fields.stepper(form, t[0].upper() + t[1:], f"change:{t}", changes.get(t, 0))
            for t in targets
        ]
    )


def read_changes(form: Form) -> dict[str, int]:
    amounts = {t: form.or_zero(f"change:{t}", f"The change to {t}") for t in form.ticked("change")}
    return {target: amount for target, amount in amounts.items() if amount}


def _edited(character: Character, form: Form) -> Effect:
    return keyed.edited(character.effects, form.or_zero("key"), _BLANK)


@dialog
def edit(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    effect = _edited(character, form)
    lasts = fields.radios(form, "Lasts", "lasts", get_args(Lasts), effect.lasts)
    timed = form["lasts"] != "until removed"
    return dialogs.frame(
        scene,
        f"Edit {effect.name}" if effect.key else "Add an effect",
        fields.text(form, "Spell, item or ability", "name", effect.name if effect.key else ""),
        views(character.game).effect_fields(form, effect),
        fields.grid(
            lasts,
            timed
            and fields.stepper(
                form, f"{form['lasts'].capitalize()} left", "left", effect.left or 1
            ),
        ),
        also=bool(effect.key) and button("Remove", on(remove), "danger", "trash"),
        submit=("Save" if effect.key else "Add", on(save)),
    )


@move
def save(character: Character, tap: Tap) -> Outcome[Character]:
    form, old = tap.form, _edited(character, tap.form)
    lasts = form.choice("lasts", get_args(Lasts))
    if not (name := form.text("name")):
        raise Refusal("Name the spell, item or ability.")
    effect = replace(
        old,
        name=name,
        kind=form.text("other kind" if form.get("kind") == "other" else "kind"),
        changes=read_changes(form),
        lasts=lasts,
        left=0 if lasts == "until removed" else form.whole("left", "The duration"),
    )
    if not old.key or (old.lasts, old.left) != (lasts, effect.left):
        effect = replace(effect, began_on=tap.library.read(TABLE).turn_for(character.id), due=False)
    return effects.put(character, effect)


@move
def switch(character: Character, tap: Tap) -> Outcome[Character]:
    return effects.switch(character, tap.form.whole("key"))


@move
def remove(character: Character, tap: Tap) -> Outcome[Character]:
    return effects.remove(character, tap.form.whole("key"))
