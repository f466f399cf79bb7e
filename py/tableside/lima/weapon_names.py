"""Suggest what a weapon's form fills in as its name is typed. No rule reads a name."""

import re

from tableside.core.words import folded

from .character import Character, Skill, WeaponKind

_BY_A_WORD: dict[WeaponKind, str] = {
    "crossbow": r"cross.?bow|arbalest",
    "bow": r"(?<!el)bow\b",
    "thrown": r"throw|hurl|\b(javelin|sling|dart|shuriken|boomerang|bola)",
    "unarmed": r"unarmed|knuckle",
}


def kind_for(name: str) -> WeaponKind:
    """Suggest the kind of a weapon from its name."""
    return next((k for k, words in _BY_A_WORD.items() if re.search(words, folded(name))), "melee")


def skill_for(character: Character, name: str) -> Skill | None:
    """Return the one skill that is named for this weapon, as Swords is for a longsword."""

    def is_named_for_it(skill: Skill) -> bool:
        weapons = re.split(r",? and |, ", folded(skill.name))
        return folded(name).endswith(tuple(w.removesuffix("s") for w in weapons if len(w) > 2))

    found = [skill for skill in character.skills if is_named_for_it(skill)]
    return found[0] if len(found) == 1 else None
