"""Record skill points (SP) as they come in and go out."""

from dataclasses import replace
from typing import NamedTuple

from tableside.core import events
from tableside.core.limits import positive
from tableside.core.refusal import Refusal

from .character import Character, LedgerLine, Outcome


class Award(NamedTuple):
    """Describe a deed that earns SP, and the dice for it."""

    deed: str
    dice: str
    span: str
    used: str = ""
    """The share of the party's resources that such an encounter uses up."""


AWARDS = (
    Award("Minor encounter", "1d6", "1–6", "next to none"),
    Award("Equal encounter", "3d6", "3–18", "25–50%"),
    Award("Major encounter", "5d6", "5–30", "50–100%"),
    Award("Skills in succession, succeeding", "1d4", "1–4"),
    Award("Skills in succession, failing", "2d4", "2–8"),
    Award("Saving a character’s life", "3d6", "3–18"),
    Award("Self-sacrifice for a greater purpose", "4d6", "4–24"),
    Award("A good idea", "1d2", "1–2"),
    Award("Playing in character", "1d6", "1–6"),
    Award("Combining skills, attacks or spells", "1d4", "1–4"),
)
EVENING_GUIDE = (60, 100)
"""The SP that a game of 4–8 hours averages for each character."""


def are_spent_here(character: Character) -> bool:
    """Tell whether they have SP to spend on this device. A copy's are its player's."""
    return not (character.is_npc or character.copy)


def afford(character: Character, price: int) -> None:
    """Refuse a price in SP that this character cannot pay on this device."""
    if character.is_npc:
        raise Refusal("NPCs have no skill points.")
    if character.copy and price > 0:
        raise Refusal(f"{character.name}’s SP are spent on their player’s device.")
    if price > max(0, character.sp):
        raise Refusal(f"Needs {price} SP; {character.name} has {character.sp}.")


def enter(character: Character, line: LedgerLine) -> Character:
    """Add a line to the ledger. Every change of SP comes through here."""
    afford(character, -line.amount)
    return replace(character, ledger=(*character.ledger, line))


def award(character: Character, amount: int, reason: str) -> Outcome:
    """Give a character SP, for a reason that goes in the ledger."""
    positive("An award", amount)
    awarded = enter(character, LedgerLine(amount, reason, is_award=True))
    told = f"{character.name} earns {amount} SP: {reason}."
    return Outcome(awarded, told, (events.Gift("award", amount, reason),))


def spend(character: Character, amount: int, reason: str) -> Outcome:
    """Spend SP in play, on a roll or on PE."""
    paid = enter(character, LedgerLine(-amount, reason))
    return Outcome(paid, "", (events.Spent("points", amount),))


def correct_sp(character: Character, balance: int, reason: str) -> Outcome:
    """Set the unspent SP by hand, with a line in the ledger for the difference."""
    if balance < 0:
        raise Refusal("SP cannot go below 0.")
    # A correction is no spend, so the GM can make one on a copy.
    amount = balance - character.sp
    corrected = enter(replace(character, copy=None), LedgerLine(amount, f"Correction: {reason}"))
    return Outcome(
        replace(corrected, copy=character.copy),
        f"{character.name} is corrected from {character.sp} SP to {balance} SP: {reason}",
        (events.Gift("correction", amount, reason),),
    )
