"""Decide where one step of undo ends and the next begins, while someone types."""

import json
from typing import Any, NamedTuple

from . import patches
from .device import Writes

PAUSE = 3  # seconds
LARGE = 10  # letters


class Run(NamedTuple):
    """Hold the step that this tab is typing into. It is not stored, so a reload ends it."""

    step: str
    fullest: Writes
    """The saves as they stood before the deleting that is now going on, if any is."""


def adds(old: Writes, new: Writes) -> bool:
    """Tell whether any text gains letters between two versions of the saves."""
    return any(added for _, _, added in _rewritten(old, new))


def deletes_much(old: Writes, new: Writes) -> bool:
    """Tell whether several words, or most of a short text, were deleted."""
    return any(
        lost >= LARGE or lost > max(1, length // 2) for length, lost, _ in _rewritten(old, new)
    )


def _rewritten(old: Writes, new: Writes) -> list[tuple[int, int, str]]:
    """List each changed text's old length, how many letters it lost, and what it gained."""
    found = []
    for key in new:
        before, after = json.loads(old[key] or "{}"), json.loads(new[key] or "{}")
        for path, *_ in patches.between(before, after):
            was, now = _text_at(before, path), _text_at(after, path)
            start, stop, added = patches.splice(was, now)
            found.append((len(was), stop - start, added))
    return found


def _text_at(document: Any, path: list[str]) -> str:
    for key in path:
        document = document.get(key)
    return document if isinstance(document, str) else ""
