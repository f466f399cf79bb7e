"""The small difference between two versions of a JSON document."""

from collections.abc import Iterator
from typing import Any

Edit = list[Any]
"""[path] removes, [path, value] sets, and [path, start, stop, items] splices a list."""


def between(old: Any, new: Any, path: tuple[str, ...] = ()) -> Iterator[Edit]:
    """The edits that turn the object `old` into `new`."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from between(old[key], value, (*path, key))
            else:
                yield [[*path, key], value]
    elif isinstance(old, list) and isinstance(new, list):
        start = _shared(old, new)
        tail = _shared(old[start:][::-1], new[start:][::-1])
        yield [list(path), start, len(old) - tail, new[start : len(new) - tail]]
    else:
        yield [list(path), new]


def apply(document: Any, edits: list[Edit]) -> None:
    for (*parents, key), *change in edits:
        holder = document
        for parent in parents:
            holder = holder[parent]
        if not change:
            del holder[key]
        elif len(change) == 1:
            holder[key] = change[0]
        else:
            start, stop, items = change
            holder[key][start:stop] = items


def _shared(old: list[Any], new: list[Any]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(old), len(new)))
