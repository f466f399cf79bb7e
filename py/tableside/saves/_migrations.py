"""How each save format becomes the next."""

import re
from collections.abc import Callable
from typing import Any

Document = dict[str, Any]

_POINTER = re.compile("(item|power|skill|check) ([1-9][0-9]{0,5})")


class Migration:
    """A step that is told what its document holds.

    That is "backup", "character", or the storage key of another value, such as "table".
    """

    def __init__(self, change: Callable[[Document, str], Document]) -> None:
        self.change = change

    def __call__(self, data: Document, holds: str = "") -> Document:
        return self.change(data, holds or ("character" if "character" in data else "backup"))


def _to_2(data: Document, holds: str) -> Document:
    """Format 2 adds only fields with defaults, and never uses a key again."""
    if holds == "character":
        return _retiring(data)
    if holds == "backup" and isinstance(data.get("characters"), list):
        return {**data, "characters": [*map(_retiring, data["characters"])]}
    return data


def _retiring(saved: Document) -> Document:
    """Retires each key that a character still points at, though its entry has gone.

    Nothing here is checked yet. Whatever is malformed is left for loading to refuse.
    """
    character = _field(saved, "character", dict)
    roll = _field(character, "last_roll", dict)
    pointers = [_field(roll, "source", str), f"check {_field(roll, 'check_key', int)}"]
    pointers += [_field(line, "bought", str) for line in _field(character, "ledger", list)]
    highest: dict[str, int] = {}
    for found in filter(None, map(_POINTER.fullmatch, pointers)):
        highest[f"{found[1]}s"] = max(highest.get(f"{found[1]}s", 0), int(found[2]))
    retired = {
        name: key
        for name, key in highest.items()
        if all(key > _field(entry, "key", int) for entry in _field(character, name, list))
    }
    return {**saved, "character": {"retired": retired, **character}} if retired else saved


def _field(holder: Any, name: str, kind: type) -> Any:
    value = holder.get(name) if isinstance(holder, dict) else None
    return value if isinstance(value, kind) else kind()


STEPS = [Migration(_to_2)]
