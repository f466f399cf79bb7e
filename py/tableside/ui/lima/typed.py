"""LiMa characters whose stats are typed in: from paper, or NPCs."""

import htpy as h

from tableside.core.character import Role
from tableside.lima import buying
from tableside.lima.character import STARTING_STAT, STAT_NAMES, STATS, Outcome, Stat

from .. import house_rules
from ..controls import action, dialog, on
from ..form import Form
from ..scene import Scene, Tap
from ..widgets import dialogs, fields


def stat_fields(form: Form) -> h.Element:
    return fields.grid(
        [fields.number(form, STAT_NAMES[s], s, placeholder=str(STARTING_STAT)) for s in STATS]
    )


def _read_stats(form: Form) -> dict[Stat, int]:
    return {s: form.whole(s, STAT_NAMES[s]) if form.text(s) else STARTING_STAT for s in STATS}


@dialog
def copy_form(scene: Scene) -> h.Node:
    form = scene.form
    return dialogs.frame(
        scene,
        "Copy a LiMa character",
        fields.text(form, "Name", "name"),
        stat_fields(form),
        fields.number(form, "Unspent SP", "sp", placeholder="0"),
        h.p(".hint")["Skills, spells and resistances come next, at no cost."],
        submit=("Continue", on(copy)),
    )


@action
def copy(tap: Tap) -> None:
    form, rules = tap.form, house_rules.defaults(tap, "lima")
    tap.create(
        buying.from_paper(
            form.text("name"), _read_stats(form), form.or_zero("sp", "Unspent SP"), rules
        )
    )


def make_npc(tap: Tap, name: str, role: Role) -> Outcome:
    return buying.npc(name, role, _read_stats(tap.form), house_rules.defaults(tap, "lima"))
