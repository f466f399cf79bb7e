"""Read what a weapon is from its name, once, as it is typed or pasted. All are stand-ins."""

import re
from dataclasses import replace

from tableside.core.words import folded

from ..facts.possessions import Weapon
from ..facts.terms import Heft
from ..facts.weapon_qualities import Material, WeaponType

# The first that matches wins, so "short sword" comes before "sword".
_TYPES: tuple[tuple[str, tuple[WeaponType, ...]], ...] = (
    (r"\b(bites?|jaws?|fangs)\b", ("bludgeoning", "piercing", "slashing")),
    (r"claw|talon|\brakes?\b", ("bludgeoning", "slashing")),
    (r"morning ?star", ("bludgeoning", "piercing")),
    (r"dagger|knife|knives|halberd|scythe", ("piercing", "slashing")),
    (
        r"short ?sword|rapier|spear|javelin|(?<!el)bows?\b|arbalest|arrow|trident|ranseur|shuriken"
        r"|pick|spike|\b(sting(er)?|gore|horn|tusk|lance|pike|dart|bolt|quill|spine)s?\b",
        ("piercing",),
    ),
    (
        r"sword|blade|axe?s?\b|scimitar|falchion|glaive|guisarme|sickle|kukri|kama|katana|whip"
        r"|cutlass|sab(re|er)|cleaver|machete",
        ("slashing",),
    ),
    (
        r"mace|club|cudgel|hammer|maul|flail|staff|sling|unarmed|fist|gauntlet|nunchaku"
        r"|\b(sap|slam|tail|tentacle|wing|hoof|hoove|pincer|rock)s?\b",
        ("bludgeoning",),
    ),
)
_HEFTS: dict[Heft, str] = {
    "light": r"dagger|knife|short ?sword|unarmed|kukri|sickle|hand ?axe|\blight |claw|bite",
    "nimble": "rapier|whip",
}
_MATERIALS: dict[Material, str] = {
    "silver": r"\b(alchemical )?silver(ed)?\b",
    "cold iron": r"\bcold[ -]?iron\b",
    "adamantine": r"\badamanti(ne|um)\b",
}
_MAGIC = r"\bmagic(al)?\b"
_BONUS = r"(?<![0-9])\+ ?([1-9])(?![0-9d])"
_STRENGTH_RATING = r"\+ ?[0-9] str\b|(?<=bow) ?[(\[]\+[0-9][)\]]"


def types_of(name: str) -> tuple[WeaponType, ...]:
    """Return the types of a weapon with this name, or none if the name says nothing."""
    return next((types for words, types in _TYPES if re.search(words, folded(name))), ())


def heft_of(name: str) -> Heft | None:
    """Return whether a weapon with this name is light or nimble, or None if it is neither."""
    return next((heft for heft, words in _HEFTS.items() if re.search(words, folded(name))), None)


def enhancement_of(name: str) -> int:
    """Return the 1 of "+1 rapier" or "Rapier +1". A bow's "(+2 Str)" is no enhancement."""
    found = re.search(_BONUS, re.sub(_STRENGTH_RATING, "", folded(name)))
    return int(found[1]) if found else 0


def without_qualities(name: str) -> str:
    """Return the plain thing that a name is for: "dagger" for "+1 Silver Dagger"."""
    said = re.sub("|".join([_BONUS, _MAGIC, *_MATERIALS.values()]), " ", folded(name))
    return " ".join(re.findall(r"\w+", said))


def as_named(weapon: Weapon, name: str, *, of_a_creature: bool = False) -> Weapon:
    """Return a weapon with the types, heft, material and magic that its name gives and it lacks.

    A creature's attack is bludgeoning if its name says nothing else.
    """
    said = folded(name)
    materials = (material for material, words in _MATERIALS.items() if re.search(words, said))
    is_called_magic = bool(enhancement_of(name) or re.search(_MAGIC, said))
    usual: tuple[WeaponType, ...] = ("bludgeoning",) if of_a_creature else ()
    return replace(
        weapon,
        types=weapon.types or types_of(name) or usual,
        heft=weapon.heft or heft_of(name),
        material=weapon.material or next(materials, ""),
        is_magic=weapon.is_magic or (is_called_magic and weapon.enhancement <= 0),
    )
