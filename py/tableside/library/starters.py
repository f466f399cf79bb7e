"""Read the parts of a starter pack that have a file to themselves."""

import json
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import Any

from tableside.core.game import Kind
from tableside.core.spelling import plain_name

_FILES: Mapping[tuple[str, Kind], str] = {
    ("lionheart", "class"): "lionheart-classes.json",
    ("lionheart", "ability"): "lionheart-feats.json",
    ("lionheart", "spell"): "lionheart-spells.json",
    ("lionheart", "item"): "lionheart-potions.json",
}


@cache
def of_kind(game: str, kind: Kind) -> Mapping[str, Mapping[str, Any]]:
    """Return the data of each starter entry of a kind, by name. It is empty if there is no file."""
    return {
        name: {field: value for field, value in written.items() if field != "other_names"}
        for name, written in _file(game, kind).items()
    }


def other_names(game: str, kind: Kind, name: str) -> tuple[str, ...]:
    """Return what else the starter entry with this name is called."""
    return tuple(_file(game, kind)[name].get("other_names", ()))


def known_name(game: str, kind: Kind, name: str) -> str | None:
    """Return the name of the starter entry that has `name` among its names, however it is spelt."""
    return _known_names(game, kind).get(plain_name(name))


@cache
def _known_names(game: str, kind: Kind) -> Mapping[str, str]:
    return {
        plain_name(each): name
        for name in _file(game, kind)
        for each in (name, *other_names(game, kind, name))
    }


@cache
def _file(game: str, kind: Kind) -> Mapping[str, Mapping[str, Any]]:
    if (name := _FILES.get((game, kind))) is None:
        return {}
    found: dict[str, Any] = json.loads(pkgutil.get_data(__package__, name) or "")
    return found
