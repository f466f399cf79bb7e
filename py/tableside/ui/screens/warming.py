"""What a snapshot of Python's memory holds ready. It reads no save and touches no page."""

from importlib import import_module

from tableside.core.game import GAMES, game
from tableside.saves import documents, format

from ..games import views

_SCREENS = ("frame", "home", "sheet", "table.screen", "tray.screen", "real_dice")
_STORED = (documents.SETTINGS, documents.CAMPAIGNS, documents.TABLE, documents.TRAY)


def warm() -> None:
    """Loads what an evening's first screen and first taps are likely to need."""
    for screen in _SCREENS:
        import_module(f"{__package__}.{screen}")
    for name in GAMES:
        views(name).warm()
        if combat := game(name).combat:
            combat()
    for kind in [*(game(name).character for name in GAMES), *(slot.kind for slot in _STORED)]:
        format._prepare(kind)
