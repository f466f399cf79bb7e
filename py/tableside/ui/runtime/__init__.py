"""How a tap travels. Nothing here knows a screen or a game."""

from .controls import Control
from .handlers import Handler, action, adjusting_move, adjustment, dialog, move, on, quiet_move
from .rendering import take_short_cuts
from .scene import Scene, Tap, Typed

__all__ = [
    "Control", "Handler", "Scene", "Tap", "Typed",
    "action", "adjusting_move", "adjustment", "dialog", "move", "on", "quiet_move",
]  # fmt: skip

take_short_cuts()
