"""A field for damage, which shows how it is being read."""

from collections.abc import Callable

import htpy as h

from tableside.core.damage import Damaging, spans
from tableside.core.refusal import Refusal
from tableside.core.words import listed, number
from tableside.dice import DiceError

from ..form import Form
from . import fields


def field(
    form: Form,
    label: str,
    saved: Damaging | None,
    read: Callable[[str], Damaging],
    type_of: Callable[[str], str],
) -> h.Element:
    """`read` is how the game takes the text, and `type_of` names a type, "" included."""
    typed = form.get("damage", saved.written_damage if saved else "")
    hint = _split(typed, read, type_of) if typed.strip() else "As a stat block has it."
    placeholder = "1d8+5/19-20 plus 1d6 fire"
    return fields.text(
        form, label, "damage", typed, hint=hint, placeholder=placeholder, keys="text"
    )


def _split(typed: str, read: Callable[[str], Damaging], type_of: Callable[[str], str]) -> str:
    try:
        damaging = read(typed)
        types = [
            f"{_span(low, high)} {type_of(kind)}"
            for kind, (low, high) in spans(damaging.damage).items()
        ]
    except (Refusal, DiceError) as refusal:
        return str(refusal)
    critical = f", critical {damaging.critical}" if damaging.critical else ""
    return f"Deals {listed(types)}{critical}."


def _span(*ends: int) -> str:
    return " to ".join(map(number, sorted(set(ends))))
