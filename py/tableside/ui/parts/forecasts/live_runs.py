"""Keep the runs behind the forecasts on screen, through taps that do not change their fights."""

from collections.abc import Sequence
from itertools import islice

from tableside.core.character import Character
from tableside.core.refusal import Refusal
from tableside.forecast import verdicts
from tableside.forecast.kinds import Families, likeness
from tableside.forecast.runs import Run
from tableside.table.costs import ForecastCost

FIRST, ALL = 50, 1000
_MOST_KEPT = 24
_STEPS_IN_A_TAP = 5000

_runs: list[tuple[object, Run]] = []
families = Families()


def run_of(heroes: Sequence[Character], foes: Sequence[Character]) -> Run:
    """Return the run of this fight, as far as it has been played."""
    key = [[(c.name, likeness(c)) for c in side] for side in (heroes, foes)]
    run = next((run for other, run in _runs if other == key), None) or Run(
        heroes, foes, families=families
    )
    _runs[:] = [*(kept for kept in _runs if kept[1] is not run), (key, run)][-_MOST_KEPT:]
    return run


def foreseen(
    heroes: Sequence[Character], foes: Sequence[Character], guests: Sequence[str]
) -> ForecastCost | None:
    """Return the figures that are on screen, or the first that would be, if a tap has the time."""
    if not (foes and any(not c.is_npc for c in heroes)):
        return None
    try:
        run = run_of(heroes, foes)
    except Refusal:  # a battle can begin though there is no forecast of it
        return None
    for _ in islice(run.until(FIRST), _STEPS_IN_A_TAP):
        pass
    return verdicts.foreseen(run.seen().without(guests)) if run.played() >= FIRST else None
