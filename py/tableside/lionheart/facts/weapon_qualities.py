"""Name what a weapon can be, and tell whether that is what a damage reduction asks for.

A weapon's qualities travel with its damage as the name of its type, such as "magic slashing".
"""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Literal, get_args

from tableside.core.words import folded

WeaponType = Literal["bludgeoning", "piercing", "slashing"]
Material = Literal["", "silver", "cold iron", "adamantine"]

WEAPON_TYPES: tuple[WeaponType, ...] = get_args(WeaponType)
MATERIALS: tuple[Material, ...] = get_args(Material)[1:]
MAGIC, PHYSICAL = "magic", "physical"
QUALITIES = (MAGIC, *MATERIALS, *WEAPON_TYPES)

_SPELLINGS = {"magical": MAGIC, "silvered": "silver", "blunt": "bludgeoning"}
_QUALITY = rf"\b(?:{'|'.join(QUALITIES)})\b"


def label_for(qualities: Collection[str]) -> str:
    """Name the damage of a weapon with these qualities: "silver piercing", or "physical"."""
    words = [quality for quality in QUALITIES if quality in qualities]
    has_a_type = any(word in WEAPON_TYPES for word in words)
    return " ".join(words if has_a_type else [*words, PHYSICAL])


@lru_cache(maxsize=256)
def qualities_in(label: str) -> frozenset[str]:
    """Return the qualities that a type of damage names. It has none unless it is a weapon's."""
    words = _plain(label)
    found, rest = frozenset(re.findall(_QUALITY, words)), set(re.sub(_QUALITY, "", words).split())
    is_a_weapons = PHYSICAL in rest or not found.isdisjoint(WEAPON_TYPES)
    return found if is_a_weapons and rest <= {PHYSICAL, "and"} else frozenset()


def qualities_of(labels: Iterable[str]) -> frozenset[str]:
    """Return the qualities of the weapon that dealt one hit of these types of damage."""
    return frozenset().union(*map(qualities_in, labels))


@lru_cache(maxsize=256)
def ways_past(bypassed_by: str) -> tuple[frozenset[str], ...]:
    """Read "magic and silver, or good" as sets of words. Any one whole set passes the reduction."""
    words = _plain(bypassed_by.replace("/", " or ").replace("&", " and "))
    comma = " or " if " or " in words else " and "
    words = re.sub(r" ?, ?", comma, re.sub(r", ?(and|or) ", r" \1 ", words))
    return tuple(frozenset(way.split(" and ")) for way in words.split(" or ") if way)


def _plain(text: str) -> str:
    words = folded(text.replace("-", " ")).split()
    return " ".join(_SPELLINGS.get(w, w) for w in words if w not in ("weapon", "weapons"))
