"""Fields that several Lionheart forms share."""

import htpy as h

from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Ability, Class
from tableside.lionheart.stand_ins import CLASSES

from ..form import Form
from ..widgets import fields

OTHER = "other"


def describe(class_: Class) -> str:
    return f"d{class_.hit_die}, {class_.ranks} ranks"


def class_fields(form: Form, default: Class, name: str = "class") -> h.Node:
    options = {key: f"{key} ({describe(class_)})" for key, class_ in CLASSES.items()}
    listed = default.name if CLASSES.get(default.name) == default else OTHER
    chooser = fields.select(form, "Class", name, options | {OTHER: "Another class…"}, listed)
    return [chooser, form[name] == OTHER and typed_class_fields(form, default, name)]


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


def score_fields(form: Form) -> h.Element:
    return h.div(".scores")[
        [fields.number(form, ABILITY_NAMES[a], a, placeholder="10") for a in ABILITIES]
    ]


def read_scores(form: Form) -> dict[Ability, int]:
    return {a: form.whole(a, ABILITY_NAMES[a]) if form.text(a) else 10 for a in ABILITIES}
