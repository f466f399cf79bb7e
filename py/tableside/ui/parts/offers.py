"""Offer points for a hero's failed roll, on any card or dialog at the table."""

from collections.abc import Iterable

import htpy as h

from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.table import offers
from tableside.table.party import Party

from ..runtime import Tap, adjustment, on
from .sheet import spends


def row(party: Party, character: Character) -> h.Node:
    """Draw the best spend on this character's last roll, or for a copy what to tell its player."""
    if (spend := offers.best(party, character)) is None:
        return None
    if character.copy:
        return h.p[h.b[f"Tell {character.name}:"], f" {spend.trouble}, and {spend.remedy}."]
    return spends.remedy(spend, on(take, spend.die, spend.cost).about(character.id), character.name)


def rows(party: Party, ids: Iterable[str]) -> h.Node:
    """Draw a row for each. One that is spent keeps its place, so no other slides under a finger."""
    each = [h.li[row(party, c) or _as_it_stands(c)] for c in party.among(ids)]
    return bool(each) and h.ul(".offers", aria_label="Rolls that points can change")[each]


def _as_it_stands(character: Character) -> h.Node:
    """Say how a character's last roll came out."""
    if (roll := character.last_roll) is None:
        return None
    lead = h.b[f"{character.name}’s {roll.name}:"]
    return h.p[lead, f" {roll.outcome}. ", h.small[game_of(character).vitals(character)]]


@adjustment
def take(tap: Tap, die: int, cost: int) -> None:
    """Spend a hero's points on a roll at the table."""
    tap.commit(offers.take(tap.store.party(tap.who), tap.who, die, cost, tap.dice))
