"""Draw buttons that set how many of a creature there are, one for each grade."""

import zlib
from collections.abc import Callable, Iterator, Sequence

import htpy as h

from tableside.core.character import Character
from tableside.forecast import suggestions, verdicts
from tableside.table.costs import Grade

from ...runtime import Control, Scene
from ...widgets import button
from . import live_runs
from .display import Foes, guests_of
from .slots import slot


def offer(
    scene: Scene,
    name: str,
    ours: Sequence[Character],
    foes: Foes,
    setting: Callable[[int], Control],
) -> h.Node:
    """Offer numbers of the last of `foes`. The others stay as they are."""
    guests = guests_of(scene.store.party())

    def work() -> Iterator[h.Node]:
        *others, creature = foes.made()
        counts, hardest = yield from suggestions.counts(ours, others, creature, live_runs.families)
        doubts = verdicts.doubts_of_each(hardest.without(guests))
        yield [
            h.div(".suggested")[[_choice(name, *pair, setting) for pair in counts.items()]],
            h.p(".hint")[doubts] if doubts else None,
        ]

    waiting = h.p(".suggested.hint")[f"Trying each number of {name}…"]
    id = f"suggested-{zlib.crc32(name.encode())}"  # so that another's buttons are never shown
    shown = slot(scene, id, (ours, foes.key, guests), work, waiting)
    return h.div(".suggesting", id=f"to-{id}", data_follow="nearest")[shown]


def _choice(
    name: str, grade: Grade, count: int | None, setting: Callable[[int], Control]
) -> h.Node:
    if count is None:
        return button(grade.capitalize(), setting(1), note="no number gives it", off=True)
    return button(f"{grade.capitalize()}: {count}", setting(count), after=f" × {name}")
