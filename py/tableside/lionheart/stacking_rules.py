"""Say which modifiers count: Lionheart's own rule for scores, and a stand-in for the rest."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from tableside.core.explained import Explained
from tableside.core.modifiers import Rivalry, Stacking, Supplied, stacked
from tableside.core.words import folded

CAP = 4
KINDS_THAT_ADD = ("", "dodge", "circumstance")
_SPELLINGS = {"armor": "armour", "natural armour": "natural", "natural armor": "natural"}


def kind_named(kind: str | None) -> str:
    """Return the form in which two kinds are compared."""
    return _SPELLINGS.get(name := folded(kind or ""), name)


def _source_and_kind(modifier: Supplied) -> Hashable:
    """Group modifiers so that one source gives one penalty, but a bonus of each kind."""
    return folded(modifier.source), kind_named(modifier.kind) if modifier.amount > 0 else ""


def _kind_of_bonus(modifier: Supplied) -> Hashable:
    kind = kind_named(modifier.kind)
    return None if modifier.amount < 0 or kind in KINDS_THAT_ADD else kind


FOR_SCORES = Stacking(
    (
        Rivalry("source", lambda modifier: folded(modifier.source)),
        Rivalry("kind", lambda modifier: folded(modifier.kind or "") or None),
    ),
    CAP,
)
"""The best of each source, then of each kind. Penalties compete only with each other."""

FOR_THE_REST = Stacking((Rivalry("source", _source_and_kind), Rivalry("kind", _kind_of_bonus)))

BEST_ONLY = Stacking((Rivalry("protection", lambda modifier: "all"),))


class Adjustment(NamedTuple):
    """Hold one change to an ability score, with its source and kind."""

    source: str
    kind: str | None
    amount: int


def stack(adjustments: Iterable[Adjustment]) -> Explained:
    """Return the net change to one ability score."""
    return stacked((), [Supplied(a.source, a.kind, a.amount) for a in adjustments], FOR_SCORES)
