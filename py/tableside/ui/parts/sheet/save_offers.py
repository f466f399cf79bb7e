"""Offer the saves that are due against a character's effects, on their sheet or at the table."""

import htpy as h

from tableside.core import due_saves
from tableside.core.character import Character, Outcome
from tableside.core.entries import Effect
from tableside.core.repeat_saves import RepeatSave

from ...runtime import Tap, move, on
from ...widgets import button, notice


def section(character: Character) -> h.Node:
    """Draw a notice for each save that is due."""
    return [_offer(character, *pair) for pair in due_saves.due(character)]


def _offer(character: Character, effect: Effect, again: RepeatSave) -> h.Node:
    """Draw one save. If its player may roll it elsewhere, the GM can enter what they call."""
    id, key = character.id, effect.key
    can_roll = again.dc is not None and not character.is_brief
    can_call = not can_roll or due_saves.is_called(character)
    stake = f"A failure costs {again.dice} {again.ability}." if again.dice else ""
    cure = "A save ends it." if again.cure - again.made == 1 else ""
    return notice(
        f"{effect.name}:" if can_roll else f"{effect.name}, {again.against}:",
        " ".join(filter(None, [stake, cure])) or "A save is due.",
        can_roll and button(f"Roll {again.against}", on(roll, key).about(id), "primary"),
        can_call
        and [
            button("Saved", on(call, key, True).about(id)),
            button("Failed", on(call, key, False).about(id)),
        ],
    )


@move
def roll(character: Character, tap: Tap, key: int) -> Outcome[Character]:
    """Roll the save against one effect."""
    return due_saves.roll(character, key, tap.dice)


@move
def call(character: Character, tap: Tap, key: int, is_made: bool) -> Outcome[Character]:
    """Enter a save that was rolled elsewhere."""
    return due_saves.call(character, key, tap.dice, is_made=is_made)
