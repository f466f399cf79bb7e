"""Tell an evening's record what it needs to know of Lionheart heroes."""

from dataclasses import replace

from tableside.core import events, trackers
from tableside.core.combat import Reserves
from tableside.core.refusal import Refusal

from .. import scores
from ..character import MAX_LEVEL, Character, Outcome
from ..magic import books


def grant_level(character: Character, count: int = 1) -> Outcome:
    """Grant a level for the player to roll. A negative `count` takes the grant back."""
    name, granted = character.name, character.levels_granted + count
    if granted < 0:
        raise Refusal(f"{name} has already taken that level.")
    if character.level + granted > MAX_LEVEL:
        raise Refusal(f"{name} cannot pass level {MAX_LEVEL}.")
    told = f"{name} is granted a level." if count > 0 else f"{name}’s new level is taken back."
    level = character.level + max(granted, character.levels_granted)
    gift = events.Gift("grant", count, thing={"level": level})
    return Outcome(replace(character, levels_granted=granted), told, (gift,))


def reserves(character: Character) -> Reserves:
    """Return their HP, slots and daily uses, now and when rested."""
    each = books.each(character)
    levels = [(book, level) for book in each for level in range(1, len(book.slots) + 1)]
    return Reserves(
        hp=scores.hp(character),
        most_hp=scores.hp_maximum(character).value,
        magic=sum(level * book.left_at(level) for book, level in levels),
        most_magic=sum(level * book.slots_at(level) for book, level in levels),
        most_uses=sum(tracker.maximum for tracker in trackers.daily_uses(character)),
    )
