"""Which changes to one ability count."""

from collections.abc import Iterable
from typing import NamedTuple

from tableside.core.explained import Explained, Part, total
from tableside.core.words import folded, signed

CAP = 4


class Adjustment(NamedTuple):
    source: str
    kind: str | None
    amount: int


def stack(adjustments: Iterable[Adjustment]) -> Explained:
    """The net change: the best of each source, then of each kind, with bonuses capped.

    Penalties compete only with each other, and the worst wins.
    """
    changes = list(adjustments)
    amounts = [min(change.amount, CAP) for change in changes]
    lost: dict[int, str] = {}
    for reason, names in (
        ("source", [change.source for change in changes]),
        ("kind", [change.kind or "" for change in changes]),
    ):
        winners: dict[tuple[bool, str], int] = {}
        for index in sorted(range(len(changes)), key=lambda index: -abs(amounts[index])):
            name = folded(names[index])
            if index in lost or (reason == "kind" and not name):
                continue
            winner = winners.setdefault((amounts[index] < 0, name), index)
            if winner != index:
                lost[index] = f"not counted: same {reason} as {changes[winner].source}"
    return total(_part(change, lost.get(index)) for index, change in enumerate(changes))


def _part(change: Adjustment, lost: str | None) -> Part:
    if lost:
        return Part(change.source, change.amount, lost, counted=False)
    if change.amount > CAP:
        return Part(change.source, CAP, f"{signed(change.amount)} capped at {signed(CAP)}")
    return Part(change.source, change.amount)
