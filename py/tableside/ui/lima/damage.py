"""Typing the damage of a weapon, spell or ability."""

import htpy as h

from tableside.core.damage import Damaging
from tableside.lima.damage import damage_type, with_labels

from ..form import Form
from ..widgets import damage


def field(form: Form, label: str, saved: Damaging | None) -> h.Element:
    return damage.field(form, label, saved, _read, damage_type)


def read(form: Form) -> str:
    return with_labels(form.text("damage"))


def _read(text: str) -> Damaging:
    return Damaging(damage=with_labels(text))
