"""The runs behind the forecasts on screen. One outlasts the taps that do not change its fight."""

from collections.abc import Sequence

from tableside.core.character import Character
from tableside.forecast.figures import Forecast
from tableside.forecast.running import Kinds, Run, likeness

FIRST, ALL = 100, 1000
_MOST_KEPT = 8

_runs: list[tuple[object, Run]] = []
_kinds = Kinds()


def run_of(heroes: Sequence[Character], foes: Sequence[Character]) -> Run:
    key = [[(c.name, likeness(c)) for c in side] for side in (heroes, foes)]
    run = next((run for other, run in _runs if other == key), None) or Run(
        heroes, foes, kinds=_kinds
    )
    _runs[:] = [*(kept for kept in _runs if kept[1] is not run), (key, run)][-_MOST_KEPT:]
    return run


def at_once(heroes: Sequence[Character], foes: Sequence[Character]) -> Forecast:
    """The figures that are on screen, or else the first that would be."""
    run = run_of(heroes, foes)
    for _ in run.until(FIRST):
        pass
    return run.seen()
