"""Make a table's open area spells into casts, and drop what a last roll kept of a spell."""

from typing import Any

from ..unchecked import Document

_OF_A_SPELL = ("can_be_taken", "taken", "turn", "started", "displaced")


def migrate(data: Any, holds: str, *, is_a_roll: bool = False) -> Any:
    """Return any part of a document with its `blasts` as `casts`, and its last rolls bare."""
    if isinstance(data, list):
        return [migrate(entry, holds, is_a_roll=is_a_roll) for entry in data]
    if not isinstance(data, dict):
        return data
    data = {
        name: migrate(value, holds, is_a_roll=is_a_roll or name == "last_roll")
        for name, value in data.items()
        if not (is_a_roll and name in _OF_A_SPELL)
    }
    if _are_records(blasts := data.get("blasts")) and blasts is not None:
        del data["blasts"]
        data["casts"] = [_cast(blast) for blast in blasts]
    return data


def _are_records(entries: Any) -> bool:
    return isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries)


def _cast(blast: Document) -> Document:
    aim = {
        "reach": "several" if blast.get("spreads") else "one",
        "test": "negates" if blast.get("negates") else "half",
    }
    caught, by, followed = blast.get("caught"), blast.get("by", ""), blast.get("followed", [])
    savers = [id for id in followed if id != by] if isinstance(followed, list) else []
    return {
        "by": by,
        "followed": followed,
        "power": {"name": "Spell", "aim": aim},
        "rolled": {"damage": blast.get("amounts")},
        "targets": [_target(one, savers) for one in caught or ()]
        if _are_records(caught)
        else caught,
    }


def _target(caught: Document, savers: list[Any]) -> Document:
    return {
        "id": caught.get("id"),
        "verdict": "saved" if caught.get("saved") else "failed",
        "has_rolled": caught.get("id") in savers,
        "rulings": caught.get("called", []),
        "wound": caught.get("wound"),
    }
