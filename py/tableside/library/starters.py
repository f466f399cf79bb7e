"""Read the parts of a starter pack that have a file to themselves."""

import json
import pkgutil
from collections.abc import Mapping, Sequence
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
def in_pack_file(game: str, kind: Kind) -> Mapping[str, Mapping[str, Any]]:
    """Return the data, by name, of each entry of a kind that is in the starter pack's own file."""
    entries = _read(f"{game}.json")["pack"]["entries"]
    return {entry["name"]: entry["data"] for entry in entries if entry["kind"] == kind}


@cache
def earlier_spells(game: str) -> Mapping[str, Sequence[Mapping[str, Any]]]:
    """Return each version of a starter power that an earlier format had, by its name then."""
    return _read(f"{game}-earlier.json")


@cache
def _known_names(game: str, kind: Kind) -> Mapping[str, str]:
    return {
        plain_name(each): name
        for name in _file(game, kind)
        for each in (name, *other_names(game, kind, name))
    }


def _file(game: str, kind: Kind) -> Mapping[str, Mapping[str, Any]]:
    return _read(_FILES[game, kind]) if (game, kind) in _FILES else {}


@cache
def _read(name: str) -> Mapping[str, Any]:
    found: dict[str, Any] = json.loads(pkgutil.get_data(__package__, name) or "")
    return found
