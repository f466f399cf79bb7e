"""Show a Lionheart character at a glance."""

from collections import Counter

from markupsafe import Markup

from tableside.lionheart import scores
from tableside.lionheart.character import Character
from tableside.lionheart.sheet import health

from ...widgets import numbers


def summary(character: Character) -> str:
    """Describe a character in a line, such as "Dwarf Fighter 3 · good"."""
    classes = Counter(level.class_.name for level in character.levels)
    career = " / ".join(f"{name} {count}" for name, count in classes.items())
    career = f"Level {character.level}" if character.chapter_only else career
    who = " ".join(filter(None, [character.race.name if character.race else "", career]))
    return " · ".join(
        filter(None, [who, character.role if character.is_npc else character.alignment])
    )


def hp_gauge(character: Character, name: str = "HP") -> Markup:
    """Draw HP, with any condition and temporary HP."""
    state = health.condition(character)
    maximum = scores.hp_maximum(character).value
    notes = [
        "" if state == "fine" else state,
        f"+{character.temporary_hp} temporary" if character.temporary_hp else "",
    ]
    return numbers.gauge(
        name, scores.hp(character), maximum, "life", ", ".join(filter(None, notes))
    )


def lp_gauge(character: Character, name: str = "LP") -> Markup:
    """Draw LP, and whether this round's use is gone."""
    state = "used this round" if character.round_use == "used" else ""
    return numbers.gauge(name, character.lp, scores.lp_maximum(character).value, "luck", state)
