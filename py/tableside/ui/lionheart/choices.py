"""Fields that several Lionheart forms share."""

from collections.abc import Sequence

import htpy as h

from tableside.core.damage import Damaging
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Ability, Class, Race
from tableside.lionheart.stand_ins import CLASSES

from ..controls import on
from ..form import Form
from ..sheet import effects
from ..widgets import button, damage, fields, row

OTHER = "other"
BLANK_SCORE = 10


def describe(class_: Class) -> str:
    return f"d{class_.hit_die}, {class_.ranks} ranks"


def class_fields(form: Form, default: Class, name: str = "class") -> h.Node:
    options = {key: f"{key} (d{class_.hit_die})" for key, class_ in CLASSES.items()}
    listed = default.name if CLASSES.get(default.name) == default else OTHER
    chooser = fields.select(form, "Class", name, options | {OTHER: "Another class…"}, listed)
    return [chooser, form[name] == OTHER and typed_class_fields(form, default, name)]


def career_fields(form: Form, career: Sequence[tuple[Class, int]]) -> h.Node:
    """A class and its levels for each of `career`, and for as many more as are asked for."""
    count = int(form.setdefault("classes", str(len(career))))
    rows = [*career, *[(CLASSES["Fighter"], 1)] * count][:count]
    return [
        [
            fields.grid(
                class_fields(form, class_, f"class {n}"),
                fields.number(form, "Levels", f"levels {n}", levels),
            )
            for n, (class_, levels) in enumerate(rows)
        ],
        row(button("Add a class", on(fields.fill, classes=count + 1), "plain", "plus")),
    ]


def read_career(form: Form) -> list[tuple[Class, int]]:
    return [
        (read_class(form, f"class {n}"), form.or_zero(f"levels {n}", "Levels"))
        for n in range(form.whole("classes"))
    ]


def typed_class_fields(form: Form, default: Class, name: str = "class") -> h.Node:
    return [
        fields.text(form, "Class name", f"{name} name", default.name),
        fields.number(form, "Hit die sides", f"{name} die", default.hit_die),
        fields.number(form, "Skill ranks a level", f"{name} ranks", default.ranks),
    ]


def read_class(form: Form, name: str = "class") -> Class:
    if form[name] in CLASSES:
        return CLASSES[form[name]]
    sides = Form(die=form.text(f"{name} die").lower().removeprefix("1d").removeprefix("d"))
    return Class(
        form.required(f"{name} name", "The class name"),
        sides.whole("die", "The hit die"),
        form.whole(f"{name} ranks", "Skill ranks a level"),
    )


def race_fields(form: Form, race: Race | None) -> h.Node:
    return [
        fields.text(form, "Race", "race", race.name if race else ""),
        effects.change_fields(form, ABILITIES, race.changes if race else {}),
        fields.stepper(form, "Extra HP, once", "hp", race.extra_hp if race else 0),
    ]


def read_race(form: Form) -> Race:
    name = form.required("race", "The race")
    return Race(name, effects.read_changes(form), form.or_zero("hp", "Extra HP"))


def damage_field(form: Form, label: str, saved: Damaging | None = None) -> h.Element:
    def read(text: str) -> Damaging:
        return Damaging(damage=text)

    return damage.field(form, label, saved, read, lambda kind: kind or "weapon damage")


def score_fields(form: Form) -> h.Element:
    return h.div(".scores")[
        [fields.number(form, ABILITY_NAMES[a], a, placeholder=str(BLANK_SCORE)) for a in ABILITIES]
    ]


def read_scores(form: Form) -> dict[Ability, int]:
    return {a: form.whole(a, ABILITY_NAMES[a]) if form.text(a) else BLANK_SCORE for a in ABILITIES}
