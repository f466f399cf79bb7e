"""Rules that Lionheart relies on but does not give. These follow Pathfinder, and say so."""

from .character import Ability, Check, CheckKind, Class, Race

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

EFFECT_KINDS = ("enhancement", "morale", "size", "inherent", "alchemical", "racial")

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


def modifier(score: int) -> int:
    return (score - 10) // 2


def versatile_race(name: str, ability: Ability) -> Race:
    return Race(name, {ability: VERSATILE_BONUS})


def hit_die_luck(face: int, sides: int) -> int:
    """The suggested change to the LP maximum: up for the lowest third, down for the highest."""
    third = sides // 3
    return (face <= third) - (face > sides - third)
