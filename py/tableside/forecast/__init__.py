"""Play a fight many times, to say how it will go. Nothing here names a game."""

from collections.abc import Iterable

from tableside.core.character import Character

from . import runs
from .figures import Forecast

__all__ = ["Forecast", "fights"]


def fights(
    heroes: Iterable[Character], foes: Iterable[Character], *, count: int = 1000, seed: int = 1
) -> Forecast:
    """Play the fight `count` times. The same seed gives the same figures."""
    run = runs.Run(heroes, foes, seed)
    for _ in run.until(count, with_luck=True):
        pass
    return run.seen(with_luck=True)
