"""Supply rules that Lionheart relies on but does not give.

These follow Pathfinder, and say so.
"""

from collections.abc import Mapping
from dataclasses import replace

from tableside.core.modifiers import Modifier, from_changes

from ..character import Check, Class, Race
from ..facts.terms import Ability, Pace, Size

SMALL_DICE = {
    "1d3": "1d2",
    "1d4": "1d3",
    "1d6": "1d4",
    "1d8": "1d6",
    "2d4": "1d6",
    "1d10": "1d8",
    "1d12": "1d10",
    "2d6": "1d10",
    "2d8": "2d6",
    "2d10": "2d8",
}
"""The dice of a Small wielder's weapon, by those of a Medium one's."""


def racial(changes: Mapping[str, int]) -> tuple[Modifier, ...]:
    """Return changes to ability scores as racial modifiers."""
    return from_changes(changes, "racial")


def _at_skill(name: str) -> Modifier:
    return Modifier("skills", 2, "racial", only=name)


def _on_saves(case: str) -> Modifier:
    return Modifier("saves", 2, "racial", case=case)


_KEEN = _at_skill("Perception")
TRAITS = {
    "Dwarf": (_on_saves("against poison"), _on_saves("against spells")),
    "Elf": (_KEEN, _on_saves("against enchantment")),
    "Gnome": (_KEEN, _on_saves("against illusion")),
    "Half-elf": (_KEEN, _on_saves("against enchantment")),
    "Half-orc": (_at_skill("Intimidate"),),
    # The bonus against fear has no kind, so that it adds to the one on every save.
    "Halfling": (_KEEN, Modifier("saves", 1, "racial"), Modifier("saves", 2, case="against fear")),
}
"""What each race brings besides its scores."""

RACES = {
    race.name: replace(race, modifiers=(*race.modifiers, *TRAITS[race.name]))
    for race in (
        Race("Dwarf", "Medium", 20, False, modifiers=racial({"Con": 2, "Wis": 2, "Cha": -2})),
        Race("Elf", modifiers=racial({"Dex": 2, "Int": 2, "Con": -2})),
        Race("Gnome", "Small", 20, modifiers=racial({"Con": 2, "Cha": 2, "Str": -2})),
        Race("Halfling", "Small", 20, modifiers=racial({"Dex": 2, "Cha": 2, "Str": -2})),
    )
}
NO_RACE = Race("Base")
VERSATILE_RACES = ("Human", "Half-elf", "Half-orc")
VERSATILE_BONUS = 2
_EXTRA_FEATS = {"Human": 1}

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
    class_.name: class_
    for class_ in (
        Class("Barbarian", 12, 4, "full", ("Fortitude",), rages=True),
        Class("Bard", 8, 6, "three quarters", ("Reflex", "Will"), "Cha", "spontaneous"),
        Class("Cleric", 8, 2, "three quarters", ("Fortitude", "Will"), "Wis"),
        Class("Druid", 8, 4, "three quarters", ("Fortitude", "Will"), "Wis"),
        Class("Fighter", 10, 2, "full", ("Fortitude",)),
        Class("Monk", 8, 4, "three quarters", ("Fortitude", "Reflex", "Will")),
        Class("Paladin", 10, 2, "full", ("Fortitude", "Will"), "Cha"),
        Class("Ranger", 10, 6, "full", ("Fortitude", "Reflex"), "Wis"),
        Class("Rogue", 8, 8, "three quarters", ("Reflex",)),
        Class("Sorcerer", 6, 2, "half", ("Will",), "Cha", "spontaneous"),
        Class("Summoner", 8, 2, "three quarters", ("Will",), "Cha", "spontaneous"),
        Class("Wizard", 6, 2, "half", ("Will",), "Int"),
    )
}
UNCLASSED = Class("NPC", 8, 2)
HIT_DICE = (6, 8, 10, 12)
CLASS_SKILL_BONUS = 3

EFFECT_KINDS = ("enhancement", "morale", "size", "inherent", "alchemical", "racial")
MODIFIER_KINDS = (
    *EFFECT_KINDS,
    *("armour", "shield", "natural", "natural enhancement", "deflection", "dodge"),
    *("competence", "circumstance", "insight", "luck", "resistance", "sacred"),
)

_SKILLS: dict[str, Ability] = {
    "Acrobatics": "Dex",
    "Appraise": "Int",
    "Bluff": "Cha",
    "Climb": "Str",
    "Craft": "Int",
    "Diplomacy": "Cha",
    "Disable device": "Dex",
    "Disguise": "Cha",
    "Escape artist": "Dex",
    "Fly": "Dex",
    "Handle animal": "Cha",
    "Heal": "Wis",
    "Intimidate": "Cha",
    "Knowledge": "Int",
    "Linguistics": "Int",
    "Perception": "Wis",
    "Perform": "Cha",
    "Profession": "Wis",
    "Ride": "Dex",
    "Sense motive": "Wis",
    "Sleight of hand": "Dex",
    "Spellcraft": "Int",
    "Stealth": "Dex",
    "Survival": "Wis",
    "Swim": "Str",
    "Use magic device": "Cha",
}
SKILLS = {name: Check(name=name, ability=ability) for name, ability in _SKILLS.items()}


def modifier(score: int) -> int:
    """Return the modifier for an ability score."""
    return (score - 10) // 2


def classless(hit_die: int) -> Class:
    """Return a class that is only a hit die, which is all that the chapter needs."""
    return Class("Adventurer", hit_die, 0, usual_pace(hit_die))


def is_classless(class_: Class) -> bool:
    """Tell whether a class is only a hit die."""
    return class_ == classless(class_.hit_die)


def usual_pace(hit_die: int) -> Pace:
    """Suggest the pace of base attack for a class that is typed in."""
    return "full" if hit_die > 8 else "half" if hit_die < 8 else "three quarters"


def speed_in_armour(race: Race) -> int:
    """Return a race's speed in armour that slows: two thirds, rounded up to 5 feet."""
    return min(race.speed, -(-race.speed * 2 // 15) * 5) if race.slowed_by_armour else race.speed


def versatile_race(name: str, ability: Ability) -> Race:
    """Return a race that chooses its bonus, with that bonus on `ability`."""
    return race_called(name, {ability: VERSATILE_BONUS})


def race_called(name: str, changes: Mapping[str, int]) -> Race:
    """Return a race with these changes to scores, and the usual traits for its name."""
    modifiers = (*racial(changes), *TRAITS.get(name.capitalize(), ()))
    return Race(name, feats=_EXTRA_FEATS.get(name.capitalize(), 0), modifiers=modifiers)


def hit_die_luck(face: int, sides: int) -> int:
    """Suggest a change to the LP maximum: up for a die's lowest third, down for its highest."""
    third = sides // 3
    return (face <= third) - (face > sides - third)
