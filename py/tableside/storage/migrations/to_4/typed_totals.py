"""Gather a Lionheart character's typed totals in `paper`, from their skills, weapons and LP."""

import json
from typing import Any

from tableside.core.refusal import Refusal

from ...compression import plain, squeezed
from ..unchecked import Document, field

_ON_A_WEAPON = {"paper_attack": ("attack", "attacks"), "paper_damage": ("damage", "damage")}
"""For each old field, its name in `paper` and the target of a modifier that does the same."""


def migrate(data: Any) -> Any:
    """Change every character, pack entry and reward that a document holds, at any depth."""
    if isinstance(data, list):
        return [migrate(part) for part in data]
    if not isinstance(data, dict):
        return data
    if field(data, "base", dict):
        data = _character(data)
    elif data.get("kind") == "item" and field(data, "thing", dict):
        data = _reward(data)
    elif data.get("game") == "lionheart" and field(data, "data", dict):
        data = _entry(data)
    elif field(data, "archive", str):
        data = _copy(data)
    return {name: migrate(value) for name, value in data.items()}


def _character(data: Document) -> Document:
    gaps, after = {}, _without(data, "paper_lp", "corrected_lp")
    # Dice gave the LP of anyone who has them, whatever a paper said.
    from_paper = 0 if data.get("dice") else field(data, "paper_lp", int)
    if lp := from_paper + field(data, "corrected_lp", int):
        gaps["lp"] = lp
    if checks := field(data, "checks", list):
        typed = (c for c in checks if isinstance(c, dict) and c.get("paper") is not None)
        gaps |= {f"check {check.get('key')}": check["paper"] for check in typed}
        after["checks"] = [_without(check, "paper") for check in checks]
    if items := field(data, "items", list):
        for item in items:
            for old, (name, _) in _ON_A_WEAPON.items():
                if (gap := field(item, "weapon", dict).get(old)) is not None:
                    gaps[f"{name} {item.get('key')}"] = gap
        after["items"] = [_bare(item) for item in items]
    return {**after, "paper": {**field(data, "paper", dict), **gaps}} if gaps else after


def _entry(entry: Document) -> Document:
    data = entry["data"]
    if entry.get("kind") == "item":
        return {**entry, "data": _with_modifiers(data, field(entry, "name", str), {})}
    if entry.get("kind") == "skill" and "paper" in data:
        bonus = field(data, "bonus", int) + field(data, "paper", int)
        return {**entry, "data": {**_without(data, "paper"), "bonus": bonus}}
    return entry


def _reward(slip: Document) -> Document:
    thing, was = slip["thing"], field(slip, "was", dict)
    after = {**slip, "thing": _with_modifiers(thing, field(thing, "name", str), was)}
    return {**after, "was": _bare(was)} if was else after


def _copy(copy: Document) -> Document:
    try:
        slips = json.loads(plain(copy["archive"]))
    except (Refusal, ValueError):
        return copy
    after = migrate(slips)
    return copy if after == slips else {**copy, "archive": squeezed(json.dumps(after))}


def _with_modifiers(item: Document, name: str, was: Document) -> Document:
    """Keep the numbers of a weapon that no one holds. Its owner keeps the totals that it `was`."""
    weapon, old_weapon = field(item, "weapon", dict), field(was, "weapon", dict)
    added = [
        {"target": target, "amount": amount, "only": name}
        for old, (_, target) in _ON_A_WEAPON.items()
        if (amount := field(weapon, old, int) - field(old_weapon, old, int))
    ]
    modifiers = [*field(item, "modifiers", list), *added]
    return {**_bare(item), "modifiers": modifiers} if added else _bare(item)


def _bare(item: Any) -> Any:
    weapon = field(item, "weapon", dict)
    return {**item, "weapon": _without(weapon, *_ON_A_WEAPON)} if weapon else item


def _without(record: Any, *names: str) -> Any:
    if not isinstance(record, dict):
        return record
    return {name: value for name, value in record.items() if name not in names}
