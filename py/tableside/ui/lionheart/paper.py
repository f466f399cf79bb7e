"""Copying a Lionheart character from paper."""

import htpy as h

from tableside.lionheart import creation
from tableside.lionheart.character import ALIGNMENTS, Character, Race
from tableside.lionheart.stand_ins import CLASSES

from .. import house_rules
from ..controls import action, dialog, on
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, row
from . import choices


@dialog
def copy_form(scene: Scene) -> h.Node:
    form, count = scene.form, scene.form.peek("classes") or 1
    classes = [
        fields.grid(
            choices.class_fields(form, CLASSES["Fighter"], f"class {n}"),
            fields.number(form, "Levels", f"levels {n}", 1),
        )
        for n in range(count)
    ]
    return dialogs.frame(
        scene,
        "Copy a Lionheart character",
        fields.grid(fields.text(form, "Name", "name"), fields.text(form, "Race", "race")),
        h.p(".hint")[
            "Type the scores as the paper has them, with race and advances but no spells or items."
        ],
        choices.score_fields(form),
        classes,
        row(button("Add a class", on(fields.fill, classes=count + 1), "plain", "plus")),
        fields.grid(
            fields.number(form, "Maximum HP", "hp", placeholder="average"),
            fields.number(form, "Maximum LP", "lp"),
            fields.number(form, "Initial Intelligence", "initial", placeholder="as now"),
        ),
        fields.radios(form, "Alignment", "alignment", ALIGNMENTS),
        submit=("Copy in", on(copy)),
        style="wide",
    )


@action
def copy(tap: Tap) -> None:
    form = tap.form
    blank = Character(
        name=form.text("name"),
        race=Race(form.text("race")) if form.text("race") else None,
        alignment=form.choice("alignment", ALIGNMENTS),
        paper_int=form.optional("initial", "Initial Intelligence"),
        house_rules=house_rules.defaults(tap, "lionheart"),
        building=True,
    )
    classes = [
        (choices.read_class(form, f"class {n}"), levels)
        for n in range(form.optional("classes") or 1)
        if (levels := form.or_zero(f"levels {n}", "Levels"))
    ]
    hp, lp = form.optional("hp", "Maximum HP"), form.whole("lp", "Maximum LP")
    tap.create(
        creation.from_paper(blank, base=choices.read_scores(form), classes=classes, hp=hp, lp=lp)
    )
