"""Turn attacks and saves that were typed as checks into weapons and totals of equal value.

The sums are those of format 2, which must not follow later changes to the sheet's stand-ins.
"""

import json
import re
from collections import Counter
from contextlib import suppress
from typing import Any

from tableside import lionheart
from tableside.core.words import folded

from ..unchecked import Document, field

_SAVES = {"fortitude": "Con", "reflex": "Dex", "will": "Wis"}
_SHORT = {"fort": "fortitude", "ref": "reflex"}
_QUARTERS = {"full": 4, "three quarters": 3, "half": 2}
_SIZES = {"Fine": 8, "Diminutive": 4, "Tiny": 2, "Small": 1, "Medium": 0}
_SIZES |= {"Large": -1, "Huge": -2, "Gargantuan": -4, "Colossal": -8}
_DICE_AND_BONUS = re.compile(r"\s*([0-9]*d[0-9]+)\s*([-+−])\s*([0-9]{1,3})\s*")
_OF_AN_ATTACK = ("damage", "critical", "ranged", "grown")
_MALFORMED = (AttributeError, KeyError, TypeError)
"""What is malformed stays as it is, for loading to refuse by the name of its field."""


def character(data: Document) -> Document:
    """Convert a character's checks, leaving a malformed character as they are."""
    with suppress(*_MALFORMED):
        return _converted(data) if data.get("checks") else data
    return data


def entry(data: Document) -> Document:
    """Convert a pack's check, renaming it so that it clashes with no entry of its new kind."""
    with suppress(*_MALFORMED):
        check, name = {**data["data"], "name": data["name"]}, data["name"][:70]
        if check.get("kind") == "attack":
            weapon = _weapon(check, check.get("bonus", 0))
            return data | {"kind": "item", "name": f"{name} (attack)", "data": {"weapon": weapon}}
        if save := _save_of(check):
            bonus = {"target": "saves", "amount": check.get("bonus", 0), "only": save.title()}
            trait = {"kind": "trait", "modifiers": [bonus]}
            return data | {"kind": "ability", "name": f"{name} (save)", "data": trait}
        return data | {"data": _bare(data["data"])}
    return data


def _converted(data: Document) -> Document:
    checks, items, paper = [], [*data.get("items", [])], {**data.get("paper", {})}
    retired, saves = {**data.get("retired", {})}, set()
    key = max([retired.get("items", 0), *(item["key"] for item in items)])
    for check in data["checks"]:
        if check.get("kind") == "attack" or check.get("damage"):
            key += 1
            items.append({"key": key, "name": check["name"], "weapon": _wielded(data, check)})
        if (save := _save_of(check)) and save not in saves:
            saves.add(save)
            paper[save] = _save_gap(data, check, save)
        elif check.get("kind") != "attack":
            checks.append(_bare(check))
            continue
        retired["checks"] = max(retired.get("checks", 0), check["key"])
    changed = {"items": items, "paper": paper, "retired": retired}
    return data | {"checks": checks} | {name: value for name, value in changed.items() if value}


def _bare(check: Document) -> Document:
    bare = {name: value for name, value in check.items() if name not in _OF_AN_ATTACK}
    return bare | ({"bonus": check.get("bonus", 0) + check["grown"]} if "grown" in check else {})


def _save_of(check: Document) -> str:
    name = folded(check["name"]).removesuffix(" save").removesuffix(".")
    name = _SHORT.get(name, name)
    return name if check.get("kind") == "save" and name in _SAVES else ""


def _base(check: Document) -> int:
    return len(field(check, "ranks", list)) + int(field(check, "grown", int))


def _save_gap(data: Document, check: Document, save: str) -> int:
    by_class = sum(
        2 + levels // 2 if save.title() in class_["good_saves"] else levels // 3
        for class_, levels in _career(data)
    )
    by_ability = _modifier(data, check["ability"]) - _modifier(data, _SAVES[save])
    return int(_base(check) + check.get("bonus", 0) + by_ability - by_class)


def _weapon(check: Document, gap: int) -> Document:
    ranged = check["ability"] == "Dex" if check.get("ranged") is None else check["ranged"]
    kept: Document = {
        name: check[name] for name in ("damage", "critical", "ability") if name in check
    }
    reach = "ranged" if ranged else "melee"
    # Its damage held the ability already.
    return {**kept, "reach": reach, "damage_ability": None, "paper_attack": gap}


def _wielded(data: Document, check: Document) -> Document:
    if check.get("kind") != "attack":  # dice that went with a skill or a save
        dice: Document = {name: check[name] for name in ("damage", "critical") if name in check}
        return dice | {"aim": "automatic", "grip": "none"}
    base = sum(levels * _QUARTERS[class_["pace"]] // 4 for class_, levels in _career(data))
    base += data.get("paper", {}).get("base attack", 0)
    size = _SIZES[(data.get("race") or {}).get("size", "Medium")]
    weapon = _weapon(check, _base(check) + check.get("bonus", 0) - base - size)
    if (further := _further(_base(check))) != _further(base):
        weapon |= {"further": further} if further else {"swings": 1}
    found = _DICE_AND_BONUS.fullmatch(check.get("damage", ""))
    # Under an effect on Strength, there is no telling whether the typed bonus counts that.
    if found and weapon["reach"] == "melee" and not _on(data.get("effects", []), "Str"):
        bonus = int(found[3]) * (1 if found[2] == "+" else -1)
        gap = bonus - _modifier(data, "Str")
        weapon |= {"damage": found[1], "damage_ability": "Str", "paper_damage": gap}
    return weapon


def _further(base: int) -> list[int]:
    return [-5 * step for step in (1, 2, 3) if base > 5 * step]


def _career(data: Document) -> list[tuple[Document, int]]:
    classes = ({**level["class_"], "origin": ""} for level in data.get("levels", []))
    counts = Counter(json.dumps(class_, sort_keys=True) for class_ in classes)
    return [(json.loads(class_), levels) for class_, levels in counts.items()]


def _on(sources: list[Any], ability: str) -> list[tuple[str, str, int]]:
    """Return the modifiers to a score that are in force."""
    switches = ("active", "carried", "worn", "quantity")
    return [
        (m.get("source") or source["name"], m.get("kind", ""), m["amount"])
        for source in sources
        if source and all(source.get(switch, True) for switch in switches)
        for m in source.get("modifiers", [])
        if m["target"] == ability and not (m.get("case") or m.get("only"))
    ]


def _modifier(data: Document, ability: str) -> int:
    lists = (data.get(name, []) for name in ("features", "effects", "items"))
    sources = [data.get("race"), *(source for listed in lists for source in listed)]
    advances = sum(level.get("advance") == ability for level in data.get("levels", []))
    added = lionheart.stack(
        lionheart.Adjustment(*modifier) for modifier in _on(sources, ability)
    ).value
    return int(max(1, data["base"][ability] + advances + added) - 10) // 2
