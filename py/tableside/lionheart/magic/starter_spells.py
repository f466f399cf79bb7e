"""Find a spell of the starter pack by any of its names."""

from collections.abc import Mapping
from typing import Any

from tableside.core.entries import Effect
from tableside.core.modifiers import Modifier
from tableside.core.powers import Aim
from tableside.core.repeat_saves import RepeatSave
from tableside.library import starters

from ..facts.spellbook import Spell


def find(name: str) -> Spell | None:
    """Return the starter spell with this name or other name, in any case or spelling, or None.

    It belongs to no caster yet, so its `grows` and its effect's formulas are still to work out.
    """
    if (known := starters.known_name("lionheart", "spell", name)) is None:
        return None
    data = dict(starters.of_kind("lionheart", "spell")[known])
    if "effect" in data:
        data["effect"] = _effect(data["effect"])
    return Spell(**{**data, "name": known, "aim": Aim(**data["aim"])})


def _effect(data: Mapping[str, Any]) -> Effect:
    modifiers = tuple(Modifier(**modifier) for modifier in data.get("modifiers", ()))
    repeat_save = RepeatSave(**data["repeat_save"]) if "repeat_save" in data else None
    parts = {"modifiers": modifiers, "counts_as": tuple(data.get("counts_as", ()))}
    return Effect(**{**data, **parts, "repeat_save": repeat_save})
