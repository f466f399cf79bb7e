"""Find and apply the small difference between two versions of a JSON document."""

from collections.abc import Iterator
from typing import Any

Edit = list[Any]
"""[path] removes, [path, value] sets, and [path, start, stop, items] splices a list or a text."""

_LONG_TEXT = 40


def between(old: Any, new: Any, path: tuple[str, ...] = ()) -> Iterator[Edit]:
    """Yield the edits that turn the object `old` into `new`."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from between(old[key], value, (*path, key))
            else:
                yield [[*path, key], value]
    elif type(old) is type(new) and (
        isinstance(new, list) or (isinstance(new, str) and len(new) > _LONG_TEXT)
    ):
        yield [list(path), *splice(old, new)]
    else:
        yield [list(path), new]


def apply(document: Any, edits: list[Edit]) -> None:
    """Make the edits to a document, in place."""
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
            holder[key] = holder[key][:start] + items + holder[key][stop:]


def splice(old: Any, new: Any) -> tuple[int, int, Any]:
    """Return the start and stop of the span of `old` that differs, and what takes its place."""
    start = _shared(old, new)
    tail = _shared(old[start:][::-1], new[start:][::-1])
    return start, len(old) - tail, new[start : len(new) - tail]


def _shared(old: Any, new: Any) -> int:
    """Count how far the two start alike. Comparing halves keeps typing in long notes quick."""
    low, high = 0, min(len(old), len(new))
    while low < high:
        middle = (low + high + 1) // 2
        if old[low:middle] == new[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low
