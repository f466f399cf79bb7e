"""Base attack and base saves, which follow from class levels. All are stand-ins."""

from collections import Counter
from dataclasses import replace

from tableside.core.character import derived
from tableside.core.explained import Explained, Part, total
from tableside.core.words import folded

from . import stand_ins
from .character import Character, Check, Class
from .terms import SAVES, Save, Statistic

FURTHER_ATTACKS_AT = (6, 11, 16)
FURTHER_ATTACK_PENALTY = 5
_QUARTERS = {"full": 4, "three quarters": 3, "half": 2}
_SAVE_NAMES: dict[str, Save] = {
    **{save.lower(): save for save in SAVES},
    "fort": "Fortitude",
    "ref": "Reflex",
}


def _as_typed(character: Character, amount: int) -> list[Part]:
    """No one at this table typed a creature's totals, most likely."""
    label = "Other bonuses" if character.is_npc else "To match the total typed in"
    return [Part(label, amount)] if amount else []


def from_paper(character: Character, name: Statistic) -> list[Part]:
    amount = character.paper.get(name)
    return _as_typed(character, amount or 0)


@derived
def _career(character: Character) -> Counter[Class]:
    return Counter(level.class_ for level in character.levels)


def _attack_by_class(character: Character) -> list[Part]:
    return [
        Part(f"{class_.name} {levels}", levels * _QUARTERS[stand_ins.pace(class_)] // 4)
        for class_, levels in _career(character).items()
    ]


@derived
def base_attack(character: Character) -> Explained:
    return total([*_attack_by_class(character), *from_paper(character, "base attack")])


def further_attacks(base: int) -> tuple[int, ...]:
    """How much lower each attack after the first is, at a base attack of `base`."""
    earned = sum(base >= needed for needed in FURTHER_ATTACKS_AT)
    return tuple(-FURTHER_ATTACK_PENALTY * step for step in range(1, earned + 1))


def base_save(character: Character, save: Save) -> Explained:
    return total(
        Part(f"{class_.name} {levels}", 2 + levels // 2, "a good save")
        if save in stand_ins.good_saves(class_)
        else Part(f"{class_.name} {levels}", levels // 3)
        for class_, levels in _career(character).items()
    )


def save_of(check: Check) -> Save | None:
    """The save that a check is, if it is one of the three."""
    name = folded(check.name).removesuffix(" save").removesuffix(".")
    return _SAVE_NAMES.get(name) if check.kind == "save" else None


def following_levels(before: Character, after: Character) -> Character:
    """Moves each typed save and attack by what the change of level does to its base."""
    checks = tuple(
        check
        if check.kind == "skill"
        else replace(check, grown=check.grown + _base(after, check) - _base(before, check))
        for check in after.checks
    )
    return replace(after, checks=checks)


def _base(character: Character, check: Check) -> int:
    if check.kind == "attack":
        return base_attack(character).value
    save = save_of(check)
    return base_save(character, save).value if save else 0
