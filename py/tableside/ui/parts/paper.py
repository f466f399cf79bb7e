"""What copying from paper asks in any game."""

from collections.abc import Mapping

import htpy as h

from tableside.core.words import listed

from ..form import Form
from ..widgets import fields


def race_question(form: Form, scores: str) -> h.Element:
    answers = {"yes": "Yes, as on the paper", "no": "No, add it"}
    return fields.radios(form, f"Do the {scores} already include the race?", "included", answers)


def includes_race(form: Form) -> bool:
    return form.get("included") != "no"


def blanks(form: Form, names: Mapping[str, str], counts_as: int) -> str:
    """Points out scores that were skipped, once some have been typed."""
    missing = [name for field, name in names.items() if not form.text(field)]
    if len(missing) in (0, len(names)):
        return ""
    verb = "is blank, and counts" if len(missing) == 1 else "are blank, and count"
    return f"{listed(missing)} {verb} as {counts_as}."
