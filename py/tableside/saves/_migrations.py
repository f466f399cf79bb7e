"""How each save format becomes the next."""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]


class Migration:
    """A step that is told what its document holds.

    That is "backup", "character", or the storage key of another value, such as "table".
    """

    def __init__(self, change: Callable[[Document, str], Document]) -> None:
        self.change = change

    def __call__(self, data: Document, holds: str = "") -> Document:
        return self.change(data, holds or ("character" if "character" in data else "backup"))


def _to_2(data: Document, holds: str) -> Document:
    """Format 2 adds only fields with defaults. Its number tells an older app to update."""
    return data


STEPS = [Migration(_to_2)]
