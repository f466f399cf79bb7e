"""LiMa's SP awards, and the evening's running total."""

from collections.abc import Sequence
from dataclasses import replace

from tableside import dice, lima
from tableside.core.refusal import Refusal
from tableside.lima import ledger

from .group import chosen
from .party import Party


def award(party: Party, ids: Sequence[str], amount: str, reason: str, roller: dice.Roller) -> Party:
    """Gives everyone the same award. `amount` is a number, or dice that are rolled once."""
    characters = chosen(party, ids)
    sp = dice.roll(amount, roller).total
    for character in characters:
        if not isinstance(character, lima.Character):
            raise Refusal(f"{character.name} is not a LiMa character, so has no SP.")
        party = party.after(ledger.award(character, sp, reason))
    return party


def new_evening(party: Party) -> Party:
    return party._replace(table=replace(party.table, awarded={}))
