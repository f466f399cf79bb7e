"""Migrate characters, and the things in packs and rewards that they are made of."""

from functools import partial
from typing import Any

from ..unchecked import Document, changed, field
from . import careers, checks


def character(game: str, data: Document) -> Document:
    """Migrate a character's effects, race, last roll and whatever their game adds."""
    data = changed(changed(data, "effects", _effect), "ended", _effect)
    data = changed(data, "race", partial(thing, game, "race"))
    data = _lionheart(data) if game == "lionheart" else _lima(data)
    return changed(data, "last_roll", _awaiting_cases)


def entry(data: Document) -> Document:
    """Migrate an entry of a pack, whose name is not among its data."""
    game, kind, name = (field(data, key, str) for key in ("game", "kind", "name"))
    if not isinstance(data.get("data", {}), dict):
        return data
    if (game, kind) == ("lionheart", "skill"):
        return checks.entry(data)
    migrated = thing(game, kind, {**field(data, "data", dict), "name": name})
    return {**data, "data": {key: value for key, value in migrated.items() if key != "name"}}


def thing(game: str, kind: str, data: Document) -> Document:
    """Migrate a creature, effect, spell, ability, class or race. Other kinds are unchanged."""
    match kind:
        case "creature":
            return character(game, data)
        case "effect":
            return _effect(data)
        case "spell" | "ability":
            return changed(data, "effect", _effect)
        case "class":
            return careers.class_(data)
        case "race" if game == "lionheart":
            hardy = _as_modifiers(data, {"maximum HP": data.get("extra_hp", 0)}, "", "extra_hp")
            return careers.race(_as_modifiers(hardy, data.get("changes", {}), "racial", "changes"))
        case "race":
            return _as_modifiers(data, data.get("changes", {}), "", "changes")
    return data


def _awaiting_cases(roll: Any) -> Any:
    """Flag each part whose case is not known to hold, which only its note used to say."""
    if isinstance(roll, list):
        return [*map(_awaiting_cases, roll)]
    if not isinstance(roll, dict):
        return roll
    if roll.get("note") == f"only {roll.get('case')}":
        return {**roll, "awaits_case": True}
    return {key: _awaiting_cases(value) for key, value in roll.items()}


def _effect(data: Document) -> Document:
    return _as_modifiers(data, data.get("changes", {}), data.get("kind", ""), "changes", "kind")


def _as_modifiers(data: Document, changes: object, kind: object, *gone: str) -> Document:
    if not (isinstance(changes, dict) and isinstance(own := data.get("modifiers", []), list)):
        return data
    added = [{"target": t, "amount": n, "kind": kind} for t, n in sorted(changes.items()) if n != 0]
    rest = {key: value for key, value in data.items() if key not in gone}
    return {**rest, "modifiers": [*added, *own]} if added else rest


def _lionheart(data: Document) -> Document:
    data = changed(data, "levels", lambda level: changed(level, "class_", careers.class_))
    data = changed(data, "spellbook", _spellbook)
    data = _one_last_roll(data)
    if hp := data.pop("paper_hp", 0):
        data["paper"] = {**field(data, "paper", dict), "hp": hp}
    return checks.character(data)


def _spellbook(book: Document) -> Document:
    """Pin the ability and style of a spellbook in use, so that it does not follow the class."""
    was = {"ability": "Int", "style": "prepared"} if book.get("spells") or book.get("slots") else {}
    return was | changed(book, "spells", lambda spell: changed(spell, "effect", _effect))


def _one_last_roll(data: Document) -> Document:
    data = {**changed(data, "last_roll", lambda d20: {k: d20[k] for k in d20 if k != "check_key"})}
    damage, attack = data.pop("last_damage", None), data.pop("last_attack", None)
    if isinstance(attack, dict):
        attack = {**attack, "noted": True}
    return {**data, "last_roll": roll} if (roll := attack or damage) else data


def _lima(data: Document) -> Document:
    data = changed(data, "powers", lambda power: changed(power, "effect", _effect))
    data = changed(
        data, "last_roll", lambda roll: _eased(data, changed(roll, "displaced", _effect))
    )
    opening = field(next(iter(field(data, "ledger", list)), None), "reason", str)
    return {**data, "from_paper": True} if opening == "Unspent on the paper sheet" else data


def _eased(data: Document, roll: Document) -> Document:
    """Record with a cast the Magic defense that Willpower gave, which was not kept."""
    spells = [power for power in field(data, "powers", list) if not field(power, "kind", str)]
    if roll.get("source") not in [f"power {field(spell, 'key', int)}" for spell in spells]:
        return roll
    return {**roll, "eased": max(0, field(data.get("stats"), "WIL", int)) // 5}
