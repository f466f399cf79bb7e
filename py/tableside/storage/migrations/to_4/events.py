"""Drop what served to tell a roll or a fight's cost from a character's before and after."""

from typing import Any


def migrate(data: Any, *, is_in_a_roll: bool = False) -> Any:
    """Return any part of a document without its rolls' marks or a battle's opening reserves."""
    if isinstance(data, list):
        return [migrate(entry, is_in_a_roll=is_in_a_roll) for entry in data]
    if not isinstance(data, dict):
        return data
    data = {
        name: migrate(value, is_in_a_roll=is_in_a_roll or name in ("last_roll", "last_attack"))
        for name, value in data.items()
        if not (is_in_a_roll and name == "noted")
    }
    if isinstance(opening := data.get("opening"), dict) and opening.pop("heroes", None):
        opening["is_partial"] = True
    return data
