"""The pieces that screens are made of."""

from .basics import badge, button, empty, link, notice, panel, percent, row, stand_in, table

__all__ = [
    "badge",
    "button",
    "empty",
    "link",
    "notice",
    "panel",
    "percent",
    "row",
    "stand_in",
    "table",
]
