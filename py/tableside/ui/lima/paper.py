"""LiMa characters whose stats are typed in: from paper, or NPCs."""

import htpy as h

from tableside.core.character import Role
from tableside.lima import buying
from tableside.lima.character import STARTING_STAT, STAT_NAMES, STATS, Outcome, Race, Stat

from .. import house_rules
from ..controls import action, dialog, on
from ..form import Form
from ..scene import Scene, Tap
from ..sheet import effects, paper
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
        fields.grid(
            fields.text(form, "Name", "name"), fields.text(form, "Race", "race", placeholder="none")
        ),
        stat_fields(form),
        _blanks(form) and h.p(".hint")[_blanks(form)],
        form.text("race")
        and [
            fields.group("What the race changes", effects.change_fields(form, STATS, {})),
            paper.race_question(form, "stats"),
        ],
        fields.grid(
            fields.number(form, "Current HP", "hp", placeholder="all"),
            fields.number(form, "Current PE", "pe", placeholder="all"),
            fields.number(form, "Unspent SP", "sp", placeholder="0"),
        ),
        h.p(".hint")[
            "Skills, spells and resistances come next, at no cost. Gear follows, on the sheet."
        ],
        submit=("Continue", on(copy)),
        style="wide",
    )


def _blanks(form: Form) -> str:
    return paper.blanks(form, STAT_NAMES, STARTING_STAT)


@action
def copy(tap: Tap) -> None:
    form = tap.form
    copied = buying.from_paper(
        form.text("name"),
        _read_stats(form),
        form.or_zero("sp", "Unspent SP"),
        house_rules.defaults(tap, "lima"),
        race=Race(form.text("race"), effects.read_changes(form)) if form.text("race") else None,
        includes_race=paper.includes_race(form),
        hp=form.optional("hp", "Current HP"),
        pe=form.optional("pe", "Current PE"),
    )
    tap.create(copied.also(_blanks(form)))


def make_npc(tap: Tap, name: str, role: Role) -> Outcome:
    return buying.npc(name, role, _read_stats(tap.form), house_rules.defaults(tap, "lima"))
