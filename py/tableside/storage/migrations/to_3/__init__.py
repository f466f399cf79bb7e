"""Migrate to format 3, in which each fact has one home and only lasting gifts are rewards."""

from functools import partial

from ..unchecked import Document, changed, field
from . import copies, sheets, tables


def migrate(data: Document, holds: str) -> Document:
    """Return a document of format 2 in format 3."""
    if holds == "character":
        return _saved(data)
    if holds != "backup":
        return changed(data, "value", lambda value: _value(value, holds))
    for key in data:
        data = changed(data, key, _saved if key == "characters" else partial(_value, key=key))
    return data


def _saved(saved: Document) -> Document:
    game = field(saved, "game", str)
    return changed(saved, "character", lambda c: copies.character(game, sheets.character(game, c)))


def _value(value: Document, key: str) -> Document:
    match key.partition("@")[0].partition(":")[0]:
        case "pack" | "kept":
            return changed(value, "entries", sheets.entry)
        case "slips":
            return copies.letter(value)
        case "table":
            return tables.table(value)
        case "encounters":
            return tables.encounters(value)
    return value
