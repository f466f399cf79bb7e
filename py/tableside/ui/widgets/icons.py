"""Draw Lucide icons. The build puts those named here, and no others, into the page."""

from functools import lru_cache
from typing import Literal

from markupsafe import Markup

Icon = Literal[
    "arrow-down", "arrow-up", "award", "backpack", "book-open", "bookmark-plus", "camera", "check",
    "chevron-down", "chevron-left", "chevron-right", "clipboard-paste", "copy", "crosshair",
    "delete", "dices", "download", "ellipsis", "flag", "flame", "hand", "heart", "image", "info",
    "library-big", "list", "map", "minus", "moon", "notebook-pen", "pencil", "plus", "printer",
    "qr-code", "redo-2", "rotate-ccw", "scan-line", "scroll-text", "send", "settings", "share-2",
    "shield", "sparkles", "star", "sun", "sword", "swords", "trash", "trending-up", "undo-2",
    "upload", "user", "user-plus", "users", "volume-2", "volume-x", "wand-sparkles", "x",
]  # fmt: skip


@lru_cache
def icon(name: Icon) -> Markup:
    """Draw an icon, which screen readers skip."""
    return Markup('<svg class="i" aria-hidden="true"><use href="#i-{}"></use></svg>').format(name)
