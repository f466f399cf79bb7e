"""The runs behind the forecasts on screen. One outlasts the taps that do not change its fight."""

from collections.abc import Sequence
from itertools import islice

from tableside.core.character import Character
from tableside.forecast.runs import Kinds, Run, likeness
from tableside.table.costs import ForecastCost

FIRST, ALL = 50, 1000
_MOST_KEPT = 8
_STEPS_IN_A_TAP = 600

_runs: list[tuple[object, Run]] = []
_kinds = Kinds()


def run_of(heroes: Sequence[Character], foes: Sequence[Character]) -> Run:
    key = [[(c.name, likeness(c)) for c in side] for side in (heroes, foes)]
    run = next((run for other, run in _runs if other == key), None) or Run(
        heroes, foes, kinds=_kinds
    )
    _runs[:] = [*(kept for kept in _runs if kept[1] is not run), (key, run)][-_MOST_KEPT:]
    return run


def foreseen(heroes: Sequence[Character], foes: Sequence[Character]) -> ForecastCost | None:
    """The figures that are on screen, or else the first that would be, if a tap has the time."""
    if not (foes and any(not c.is_npc for c in heroes)):
        return None
    run = run_of(heroes, foes)
    for _ in islice(run.until(FIRST), _STEPS_IN_A_TAP):
        pass
    return run.seen().foreseen if run.count >= FIRST else None
