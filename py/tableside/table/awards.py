"""Award points to several characters at once, and track who is still owed them."""

from collections.abc import Sequence
from dataclasses import replace

from tableside import dice
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.core.results import thrown_for

from .evenings.tonight import Tonight
from .group import chosen
from .party import Party


def award(party: Party, ids: Sequence[str], amount: str, reason: str, roller: dice.Roller) -> Party:
    """Give everyone the same award. `amount` is a number, or dice that are rolled once."""
    characters = chosen(party, ids)
    points = dice.roll(amount, thrown_for("The award", roller)).total
    for character in characters:
        if (give := game_of(character).award) is None:
            raise Refusal(f"{character.name}’s game has no awards.")
        party = party.after_at_table(give(character, points, reason))
    return party


def settle(party: Party) -> Party:
    """Withdraw the offer of an award for the last battle."""
    return party._replace(table=replace(party.table, unrewarded=()))


def unpaid(party: Party, tonight: Tonight) -> dict[int, tuple[str, ...]]:
    """Return the seated heroes who are still owed an award, by index of tonight's fight."""
    owed = {
        p: f.unrewarded
        for p, f in enumerate(tonight.with_last_unrewarded(party.table.unrewarded).fights)
    }
    seated = {p: tuple(id for id in ids if id in party.table.seated) for p, ids in owed.items()}
    return {place: ids for place, ids in seated.items() if ids}


def new_evening(party: Party) -> Party:
    """Clear the evening's totals of points, and any offer of an award."""
    return party._replace(table=replace(party.table, awarded={}, unrewarded=()))
