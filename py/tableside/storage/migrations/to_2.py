"""Migrate to format 2, which adds only fields with defaults, and never uses a key again."""

import re

from .unchecked import Document, field

_POINTER = re.compile("(item|power|skill|check) ([1-9][0-9]{0,5})")


def migrate(data: Document, holds: str) -> Document:
    """Return a document of format 1 in format 2."""
    if holds == "character":
        return _retiring(data)
    if holds == "backup" and isinstance(data.get("characters"), list):
        return {**data, "characters": [*map(_retiring, data["characters"])]}
    return data


def _retiring(saved: Document) -> Document:
    """Retire each key that a character still points at, though its entry has gone.

    Nothing here is checked yet. Whatever is malformed is left for loading to refuse.
    """
    character = field(saved, "character", dict)
    roll = field(character, "last_roll", dict)
    pointers = [field(roll, "source", str), f"check {field(roll, 'check_key', int)}"]
    pointers += [field(line, "bought", str) for line in field(character, "ledger", list)]
    highest: dict[str, int] = {}
    for found in filter(None, map(_POINTER.fullmatch, pointers)):
        highest[f"{found[1]}s"] = max(highest.get(f"{found[1]}s", 0), int(found[2]))
    retired = {
        name: key
        for name, key in highest.items()
        if all(key > field(entry, "key", int) for entry in field(character, name, list))
    }
    return {**saved, "character": {"retired": retired, **character}} if retired else saved
