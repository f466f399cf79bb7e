"""Lucide icons. The build puts those named here, and no others, into the page."""

from functools import cache
from typing import Literal

from markupsafe import Markup

Icon = Literal[
    "arrow-down", "arrow-up", "award", "book-open", "check", "chevron-right", "copy", "delete",
    "dices", "download", "ellipsis", "hand", "info", "minus", "moon", "pencil", "plus",
    "printer", "qr-code", "redo-2", "rotate-ccw", "settings", "share-2", "shield", "sparkles",
    "star", "sun", "swords", "trash", "undo-2", "upload", "users", "x",
]  # fmt: skip


@cache
def icon(name: Icon) -> Markup:
    return Markup('<svg class="i" aria-hidden="true"><use href="#i-{}"></use></svg>').format(name)
