"""Squeeze the rewards that a copy's owner took long ago, since they are seldom needed again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tableside.core.copies import Copy, Reward
from tableside.storage import format
from tableside.storage.compression import plain, squeezed
from tableside.storage.json_input import read_json, write_json

LOOSE = 12


def with_settled(copy: Copy, rewards: Sequence[Reward]) -> Copy:
    """Return a copy with these settled rewards, all but the latest few archived.

    One that was turned stays loose, or the outbox would offer it again.
    """
    old, new = rewards[:-LOOSE], rewards[-LOOSE:]
    packed = [format.to_data(reward) for reward in old if not reward.turn]
    return replace(
        copy,
        settled=(*(reward for reward in old if reward.turn), *new),
        archive=squeezed(write_json(packed)) if packed else "",
    )


def settled(copy: Copy) -> tuple[Reward, ...]:
    """Return all of a copy's settled rewards, archived or not."""
    return (*_unpacked(copy.archive), *copy.settled)


@lru_cache(maxsize=32)  # the preview of an import plans again at every tap
def _unpacked(archive: str) -> tuple[Reward, ...]:
    data = read_json(plain(archive)) if archive else []
    return format.from_data(data, tuple[Reward, ...], "copy.archive")
