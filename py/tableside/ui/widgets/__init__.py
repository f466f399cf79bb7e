"""Draw the pieces that screens are made of."""

from .basics import (
    badge,
    button,
    empty,
    link,
    notice,
    panel,
    percent,
    remove_button,
    row,
    stand_in,
    table,
)
from .choices import Question, Radios, Select, Tick
from .fields import (
    Amount,
    Code,
    Faces,
    Number,
    Prose,
    Reason,
    Search,
    Slashed,
    Stepper,
    Text,
    Weight,
)
from .forms import Fold, Form, Hidden, grid, group

__all__ = [
    "Amount", "Code", "Faces", "Fold", "Form", "Hidden", "Number", "Prose", "Question", "Radios",
    "Reason", "Search", "Select", "Slashed", "Stepper", "Text", "Tick", "Weight",
    "badge", "button", "empty", "grid", "group", "link", "notice", "panel", "percent",
    "remove_button", "row", "stand_in", "table",
]  # fmt: skip
