"""Buttons that set how many of a creature there are, one for each grade."""

import zlib
from collections.abc import Callable, Iterator, Sequence

import htpy as h

from tableside.core.character import Character
from tableside.forecast import suggestions
from tableside.table.costs import Grade

from ...runtime import Control, Scene
from ...widgets import button
from .display import Foes
from .slots import slot


def offer(
    scene: Scene,
    name: str,
    ours: Sequence[Character],
    foes: Foes,
    setting: Callable[[int], Control],
) -> h.Node:
    """The last of `foes` is the one to count, and the others stay as they are."""

    def work() -> Iterator[h.Node]:
        *others, creature = foes.made()
        counts = yield from suggestions.counts(ours, others, creature)
        yield h.div(".suggested")[[_choice(name, counts, grade, setting) for grade in counts]]

    waiting = h.p(".suggested.hint")[f"Trying each number of {name}…"]
    id = f"suggested-{zlib.crc32(name.encode())}"  # so that another's buttons are never shown
    shown = slot(scene, id, (ours, foes.key), work, waiting)
    return h.div(".suggesting", id=f"to-{id}", data_follow="nearest")[shown]


def _choice(
    name: str, counts: dict[Grade, range], grade: Grade, setting: Callable[[int], Control]
) -> h.Node:
    """A major fight has no upper end, so the fewest are suggested."""
    if not (span := counts[grade]):
        return button(grade.capitalize(), setting(1), note="no number gives it", off=True)
    count = span[0] if grade == "major" else span[len(span) // 2]
    return button(f"{grade.capitalize()}: {count}", setting(count), after=f" × {name}")
