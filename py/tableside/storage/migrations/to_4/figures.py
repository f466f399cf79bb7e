"""Marks each Lionheart character as having the earlier stand-in figures.

Correcting them takes the rules, so the game does that as the character is opened.
"""

from .. import EARLIER_FIGURES
from ..unchecked import Document, changed


def migrate(data: Document, holds: str) -> Document:
    if holds == "character":
        return _saved(data)
    if holds != "backup":
        return changed(data, "value", _pack) if _is_a_pack(holds) else data
    for key in data:
        if key == "characters" or _is_a_pack(key):
            data = changed(data, key, _saved if key == "characters" else _pack)
    return data


def _is_a_pack(key: str) -> bool:
    return key.partition(":")[0] in ("pack", "kept")


def _saved(saved: Document) -> Document:
    return changed(saved, "character", _marked) if saved.get("game") == "lionheart" else saved


def _pack(pack: Document) -> Document:
    return changed(pack, "entries", _entry)


def _entry(entry: Document) -> Document:
    is_a_creature = (entry.get("game"), entry.get("kind")) == ("lionheart", "creature")
    return changed(entry, "data", _marked) if is_a_creature else entry


def _marked(character: Document) -> Document:
    return {**character, EARLIER_FIGURES: True}
