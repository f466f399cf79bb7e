"""Copying a Lionheart character from paper."""

import htpy as h

from tableside.core import keyed
from tableside.core.effects import written
from tableside.lionheart import creation
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, ALIGNMENTS, Character, Race
from tableside.lionheart.stand_ins import CLASSES, RACES

from .. import house_rules
from ..controls import action, dialog, on
from ..form import Form
from ..scene import Scene, Tap
from ..sheet import effects, paper
from ..widgets import dialogs, fields, stand_in
from . import choices


@dialog
def copy_form(scene: Scene) -> h.Node:
    form = scene.form
    return dialogs.frame(
        scene,
        "Copy a Lionheart character",
        fields.grid(fields.text(form, "Name", "name"), fields.text(form, "Race", "race")),
        choices.score_fields(form),
        h.p(".hint")[_blanks(form) or "Include advances, but no spells or items."],
        form.text("race") and _race_fields(form),
        choices.career_fields(form, [(CLASSES["Fighter"], 1)]),
        fields.grid(
            fields.number(form, "Maximum HP", "hp", placeholder="average"),
            fields.number(form, "Current HP", "current hp", placeholder="all"),
            fields.number(form, "Maximum LP", "lp"),
            fields.number(form, "Current LP", "current lp", placeholder="all"),
            fields.number(form, "Initial Intelligence", "initial", placeholder="as now"),
        ),
        fields.radios(form, "Alignment", "alignment", ALIGNMENTS),
        h.p(".hint")[
            "Attacks, saves, skills and gear follow, on the sheet. Anything mistyped can be "
            "corrected under Levels."
        ],
        submit=("Copy in", on(copy)),
        style="wide",
    )


def _blanks(form: Form) -> str:
    return paper.blanks(form, ABILITY_NAMES, choices.BLANK_SCORE)


def _race_fields(form: Form) -> h.Node:
    question = paper.race_question(form, "scores")
    if known := keyed.named(RACES.values(), form.text("race")):
        return [question, stand_in(f"{known.name}: {written(known.changes)}.")]
    return [question, not paper.includes_race(form) and effects.change_fields(form, ABILITIES, {})]


def _race(form: Form) -> Race | None:
    if not (name := form.text("race")):
        return None
    changes = {} if paper.includes_race(form) else effects.read_changes(form)
    return keyed.named(RACES.values(), name) or Race(name, changes)


@action
def copy(tap: Tap) -> None:
    form = tap.form
    blank = Character(
        name=form.text("name"),
        race=_race(form),
        alignment=form.choice("alignment", ALIGNMENTS),
        paper_int=form.optional("initial", "Initial Intelligence"),
        house_rules=house_rules.defaults(tap, "lionheart"),
        building=True,
    )
    copied = creation.from_paper(
        blank,
        base=choices.read_scores(form),
        classes=[(class_, levels) for class_, levels in choices.read_career(form) if levels],
        hp=form.optional("hp", "Maximum HP"),
        lp=form.whole("lp", "Maximum LP"),
        includes_race=paper.includes_race(form),
        current_hp=form.optional("current hp", "Current HP"),
        current_lp=form.optional("current lp", "Current LP"),
    )
    tap.create(copied.also(_blanks(form)))
