"""Rules that Lionheart relies on but does not give. These follow Pathfinder, and say so."""

from tableside.core.words import capital, folded

from .character import Ability, Check, CheckKind, Class, Race
from .terms import Pace, Save, Size

RACES = {
    race.name: race
    for race in (
        Race("Dwarf", {"Con": 2, "Wis": 2, "Cha": -2}),
        Race("Elf", {"Dex": 2, "Int": 2, "Con": -2}),
        Race("Gnome", {"Con": 2, "Cha": 2, "Str": -2}),
        Race("Halfling", {"Dex": 2, "Cha": 2, "Str": -2}),
    )
}
VERSATILE_RACES = ("Human", "Half-elf", "Half-orc")
VERSATILE_BONUS = 2
_SMALL_RACES = ("gnome", "halfling")
_SLOW_RACES = ("dwarf", *_SMALL_RACES)

SIZE_MODIFIERS: dict[Size, int] = {
    "Fine": 8,
    "Diminutive": 4,
    "Tiny": 2,
    "Small": 1,
    "Medium": 0,
    "Large": -1,
    "Huge": -2,
    "Gargantuan": -4,
    "Colossal": -8,
}

CLASSES = {
    name: Class(name, hit_die, ranks)
    for name, hit_die, ranks in (
        ("Barbarian", 12, 4),
        ("Bard", 8, 6),
        ("Cleric", 8, 2),
        ("Druid", 8, 4),
        ("Fighter", 10, 2),
        ("Monk", 8, 4),
        ("Paladin", 10, 2),
        ("Ranger", 10, 6),
        ("Rogue", 8, 8),
        ("Sorcerer", 6, 2),
        ("Summoner", 8, 2),
        ("Wizard", 6, 2),
    )
}
UNCLASSED = Class("NPC", 8, 2)
_PROGRESS: dict[str, tuple[Pace, tuple[Save, ...]]] = {
    "Barbarian": ("full", ("Fortitude",)),
    "Bard": ("three quarters", ("Reflex", "Will")),
    "Cleric": ("three quarters", ("Fortitude", "Will")),
    "Druid": ("three quarters", ("Fortitude", "Will")),
    "Fighter": ("full", ("Fortitude",)),
    "Monk": ("three quarters", ("Fortitude", "Reflex", "Will")),
    "Paladin": ("full", ("Fortitude", "Will")),
    "Ranger": ("full", ("Fortitude", "Reflex")),
    "Rogue": ("three quarters", ("Reflex",)),
    "Sorcerer": ("half", ("Will",)),
    "Summoner": ("three quarters", ("Will",)),
    "Wizard": ("half", ("Will",)),
}
CLASS_SKILL_BONUS = 3

EFFECT_KINDS = ("enhancement", "morale", "size", "inherent", "alchemical", "racial")
MODIFIER_KINDS = (
    *EFFECT_KINDS,
    *("armour", "shield", "natural", "deflection", "dodge"),
    *("competence", "circumstance", "insight", "luck", "resistance", "sacred"),
)

_COMMON: tuple[tuple[CheckKind, str, Ability], ...] = (
    ("save", "Fortitude", "Con"),
    ("save", "Reflex", "Dex"),
    ("save", "Will", "Wis"),
    ("attack", "Melee attack", "Str"),
    ("attack", "Ranged attack", "Dex"),
    ("skill", "Acrobatics", "Dex"),
    ("skill", "Bluff", "Cha"),
    ("skill", "Climb", "Str"),
    ("skill", "Diplomacy", "Cha"),
    ("skill", "Heal", "Wis"),
    ("skill", "Intimidate", "Cha"),
    ("skill", "Knowledge", "Int"),
    ("skill", "Perception", "Wis"),
    ("skill", "Sense motive", "Wis"),
    ("skill", "Spellcraft", "Int"),
    ("skill", "Stealth", "Dex"),
    ("skill", "Survival", "Wis"),
)
COMMON_CHECKS = {name: Check(name=name, kind=kind, ability=on) for kind, name, on in _COMMON}
SKILLS = {name: check for name, check in COMMON_CHECKS.items() if check.kind == "skill"}


def modifier(score: int) -> int:
    return (score - 10) // 2


def pace(class_: Class) -> Pace:
    """A class that is not listed, and does not say, goes by its hit die."""
    if known := class_.pace or _PROGRESS.get(capital(folded(class_.name)), (None,))[0]:
        return known
    return "full" if class_.hit_die > 8 else "half" if class_.hit_die < 8 else "three quarters"


def good_saves(class_: Class) -> tuple[Save, ...]:
    if class_.good_saves is not None:
        return class_.good_saves
    return _PROGRESS.get(capital(folded(class_.name)), (None, ()))[1]


def size(race: Race | None) -> Size:
    if race is None:
        return "Medium"
    return race.size or ("Small" if folded(race.name) in _SMALL_RACES else "Medium")


def speed(race: Race | None) -> int:
    if race and race.speed is not None:
        return race.speed
    return 20 if race and folded(race.name) in _SLOW_RACES else 30


def speed_in_armour(race: Race | None) -> int:
    """Two thirds, rounded up to 5 feet. No armour slows a dwarf."""
    full = speed(race)
    return full if race and folded(race.name) == "dwarf" else min(full, -(-full * 2 // 15) * 5)


def versatile_race(name: str, ability: Ability) -> Race:
    return Race(name, {ability: VERSATILE_BONUS})


def hit_die_luck(face: int, sides: int) -> int:
    """The suggested change to the LP maximum: up for the lowest third, down for the highest."""
    third = sides // 3
    return (face <= third) - (face > sides - third)
