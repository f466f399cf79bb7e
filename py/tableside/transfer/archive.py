"""The slips that a copy's owner took long ago, squeezed, since they are seldom needed again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tableside.core.copies import Copy, Slip
from tableside.storage import format
from tableside.storage.compression import plain, squeezed
from tableside.storage.json_input import read_json, write_json

LOOSE = 12


def with_settled(copy: Copy, slips: Sequence[Slip]) -> Copy:
    """One that was turned stays loose, or the outbox would offer it again."""
    old, new = slips[:-LOOSE], slips[-LOOSE:]
    packed = [format.to_data(slip) for slip in old if not slip.turn]
    return replace(
        copy,
        settled=(*(slip for slip in old if slip.turn), *new),
        archive=squeezed(write_json(packed)) if packed else "",
    )


def settled(copy: Copy) -> tuple[Slip, ...]:
    return (*_unpacked(copy.archive), *copy.settled)


@lru_cache(maxsize=32)  # the preview of an import plans again at every tap
def _unpacked(archive: str) -> tuple[Slip, ...]:
    data = read_json(plain(archive)) if archive else []
    return format.from_data(data, tuple[Slip, ...], "copy.archive")
