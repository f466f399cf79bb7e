"""What kind of weapon a name is, and which skill it uses. Both are named freely, so it guesses."""

import re

from tableside.core.words import folded

from .character import Character, Skill, WeaponKind

_FAMILIES = (
    "sword blade sabre saber scimitar rapier katana claymore cutlass falchion fencing",
    "dagger knife knives dirk stiletto",
    "axe hatchet tomahawk",
    "spear pike lance halberd glaive javelin trident polearm",
    "mace club hammer maul flail cudgel blunt bludgeon",
    "staff staves stave",
)
_FOR_A_KIND: dict[WeaponKind, tuple[str, ...]] = {
    "melee": ("melee", "weapon", "fight", "combat"),
    "unarmed": ("unarmed", "brawl", "martial", "boxing", "wrestl", "fist", "fight", "combat"),
    "thrown": ("throw", "ranged"),
    "bow": ("archer", "bow", "marksman", "ranged", "shoot"),
    "crossbow": ("crossbow", "archer", "marksman", "ranged", "shoot"),
}


_BY_A_WORD: dict[WeaponKind, str] = {
    "crossbow": r"cross.?bow|arbalest",
    "bow": r"(?<!el)bow\b",
    "thrown": r"throw|hurl|\b(javelin|sling|dart|shuriken|boomerang|bola)",
    "unarmed": r"unarmed|knuckle",
}


def kind_for(name: str) -> WeaponKind:
    return next((k for k, words in _BY_A_WORD.items() if re.search(words, folded(name))), "melee")


def skill_for(character: Character, name: str, kind: WeaponKind) -> Skill | None:
    name = folded(name)
    kin = [word for family in _FAMILIES if _holds(name, family.split()) for word in family.split()]
    in_use = {i.weapon.skill for i in character.items if i.weapon and i.weapon.kind == kind}

    def fit(skill: Skill) -> tuple[bool, ...]:
        """The clues, the surest first."""
        own = folded(skill.name)
        stems = [word.removesuffix("s") for word in re.findall(r"\w{4,}", own)]
        return (
            _holds(name, stems),
            any(word.startswith(tuple(kin)) or word.endswith(tuple(kin)) for word in own.split()),
            _holds(own, _FOR_A_KIND[kind]),
            skill.key in in_use,
        )

    likely = (skill for skill in character.skills if any(fit(skill)))
    return max(likely, key=lambda skill: (fit(skill), skill.level), default=None)


def _holds(text: str, words: list[str] | tuple[str, ...]) -> bool:
    return any(word in text for word in words)
