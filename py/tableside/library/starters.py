"""Read the parts of a starter pack that have a file to themselves."""

import json
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import Any

from tableside.core.game import Kind

_FILES: Mapping[tuple[str, Kind], str] = {
    ("lionheart", "class"): "lionheart-classes.json",
    ("lionheart", "ability"): "lionheart-feats.json",
    ("lionheart", "spell"): "lionheart-spells.json",
    ("lionheart", "item"): "lionheart-potions.json",
}


@cache
def of_kind(game: str, kind: Kind) -> Mapping[str, Mapping[str, Any]]:
    """Return the data of each starter entry of a kind, by name. It is empty if there is no file."""
    if (name := _FILES.get((game, kind))) is None:
        return {}
    found: dict[str, Any] = json.loads(pkgutil.get_data(__package__, name) or "")
    return found
