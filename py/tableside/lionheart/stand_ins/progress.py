"""Derive base attack and base saves from class levels. All are stand-ins."""

from collections import Counter
from dataclasses import replace

from tableside.core.character import derived
from tableside.core.explained import Explained, Part, total

from ..character import Character, Class
from ..facts.possessions import Weapon
from ..facts.terms import Save

FURTHER_ATTACKS_AT = (6, 11, 16)
FURTHER_ATTACK_PENALTY = 5
_QUARTERS = {"full": 4, "three quarters": 3, "half": 2}


def from_paper(character: Character, name: str) -> list[Part]:
    """Return the part that makes a total what was typed. A creature's was most likely printed."""
    label = "Other bonuses" if character.is_npc else "To match the total typed in"
    return [Part(label, gap)] if (gap := character.paper.get(name)) else []


@derived
def _career(character: Character) -> Counter[Class]:
    return Counter(level.class_ for level in character.levels)


def _attack_by_class(character: Character) -> list[Part]:
    return [
        Part(f"{class_.name} {levels}", levels * _QUARTERS[class_.pace] // 4)
        for class_, levels in _career(character).items()
    ]


@derived
def base_attack(character: Character) -> Explained:
    """Return base attack, with a part for each class."""
    return total([*_attack_by_class(character), *from_paper(character, "base attack")])


def further_attacks(base: int) -> tuple[int, ...]:
    """Return how much lower each attack after the first is, at a base attack of `base`."""
    earned = sum(base >= needed for needed in FURTHER_ATTACKS_AT)
    return tuple(-FURTHER_ATTACK_PENALTY * step for step in range(1, earned + 1))


def with_further_attacks(character: Character, weapon: Weapon, further: tuple[int, ...]) -> Weapon:
    """Return a weapon with the attacks that were typed. The usual ones follow the level."""
    if not further:
        return weapon
    usual = further_attacks(base_attack(character).value)
    return replace(weapon, swings=0, further=() if further == usual else further)


def base_save(character: Character, save: Save) -> Explained:
    """Return a base save, with a part for each class."""
    return total(
        Part(f"{class_.name} {levels}", 2 + levels // 2, "a good save")
        if save in class_.good_saves
        else Part(f"{class_.name} {levels}", levels // 3)
        for class_, levels in _career(character).items()
    )
