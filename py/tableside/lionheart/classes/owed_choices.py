"""List what a hero's levels have left to choose."""

from typing import Literal, NamedTuple

from tableside.core.character import derived

from .. import levels, scores
from ..character import Character
from ..edits import features
from ..magic import books
from ..stand_ins import basics

LEAST_KNOWN = 2
"""Spells of each level that a spontaneous caster is prompted to know. More are allowed."""


class Owed(NamedTuple):
    """Hold a kind of choice that is still to make, and how many of it."""

    what: Literal["level", "advance", "race", "class", "rank", "feat", "spell", "companion"]
    number: int
    caster: str = ""


def spells(character: Character, caster: str) -> dict[int, int]:
    """Count the slots with nothing prepared, or the spells still to learn, by spell level."""
    book, found = books.of(character, caster), {}
    for level, slots in enumerate(book.slots, 1):
        own = [spell for spell in book.spells if spell.level == level and spell.takes_a_slot]
        if book.style == "prepared":
            found[level] = slots - sum(spell.prepared for spell in own)
        elif slots:
            found[level] = LEAST_KNOWN - len(own)
    return {level: number for level, number in found.items() if number > 0}


@derived
def owed(character: Character) -> list[Owed]:
    """List what is left to choose.

    They come in the order to choose them, since an advance can bring ranks and slots.
    """
    found = [
        Owed("level", character.levels_granted),
        Owed("advance", len(levels.pending_advances(character))),
    ]
    if not character.chapter_only and (character.class_rules or not character.is_npc):
        is_classless = any(map(basics.is_classless, character.classes.values()))
        wants_one = any(rules.companion for rules in character.class_rules.values())
        found += [
            Owed("race", is_classless and character.race is None),
            Owed("class", is_classless),
            Owed("rank", 0 if is_classless else scores.unspent_ranks(character)),
            Owed("feat", features.feats_owed(character)),
            *(
                Owed("spell", sum(spells(character, caster).values()), caster)
                for caster in books.casting_classes(character)
            ),
            Owed("companion", wants_one and not character.has_had_companions),
        ]
    return [one for one in found if one.number > 0]
