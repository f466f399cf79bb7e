"""Carry a tap to its handler, and redraw. Nothing here knows a screen or a game."""

from .controls import Control
from .fast_html import take_short_cuts
from .handlers import (
    Handler,
    action,
    adjusting_move,
    adjustment,
    character_dialog,
    detour,
    dialog,
    move,
    on,
    quiet_move,
)
from .scene import Scene, Tap, Typed

__all__ = [
    "Control", "Handler", "Scene", "Tap", "Typed",
    "action", "adjusting_move", "adjustment", "character_dialog", "detour", "dialog", "move",
    "on", "quiet_move",
]  # fmt: skip

take_short_cuts()
