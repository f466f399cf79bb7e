"""Slips on their way to a character's owner, who takes each through the rules at most once."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from tableside.core import effects, items, keyed, trackers
from tableside.core._slips import has_taken, having_taken
from tableside.core.character import Character, Effect, Item, Outcome, Tracker
from tableside.core.copies import MOST_WAITING, Slip
from tableside.core.game import game_of
from tableside.core.limits import Checked, Id, Most, OptionalName
from tableside.core.refusal import Refusal
from tableside.core.words import folded, listed, plural, signed
from tableside.dice import DiceError

from ._copying import rules_of
from .party import Party

Opener = Callable[[Character, Slip], Effect | Item]
"""Builds the effect or item that a slip carries."""


@dataclass(frozen=True, kw_only=True)
class Letter(Checked):
    """The slips for one character."""

    to: Id
    name: OptionalName = ""
    slips: Annotated[tuple[Slip, ...], Most(MOST_WAITING)] = ()

    def check(self) -> None:
        if not all(slip.id for slip in self.slips):
            raise Refusal("Every slip needs an id.")


class Line(NamedTuple):
    """What becomes of one slip that is new to its character."""

    to: str
    slip: Slip
    told: str = ""
    """What it does, if it is applied."""
    refusal: str = ""
    """Why it goes on waiting."""


def waiting(characters: Iterable[Character]) -> list[Letter]:
    return [
        Letter(to=c.id, name=c.name, slips=c.copy.waiting)
        for c in characters
        if c.copy and c.copy.waiting
    ]


def withdraw(character: Character, ids: Collection[str]) -> Outcome[Character]:
    """Stops slips from waiting. What they did to this copy stays."""
    copy = character.copy
    if copy is None or not (gone := [slip for slip in copy.waiting if slip.id in ids]):
        raise Refusal("That slip is no longer waiting.")
    rest = tuple(slip for slip in copy.waiting if slip.id not in ids)
    told = f"{plural(len(gone), 'slip')} for {character.name} will not be sent."
    told += " The copy stays as it is until you scan them again."
    return Outcome(replace(character, copy=replace(copy, waiting=rest)), told)


def take(
    party: Party,
    letters: Iterable[Letter],
    opener: Opener,
    by_hand: Collection[tuple[str, str]] = (),
) -> tuple[Party, list[Line]]:
    """Applies the new slips of those in `party` whom this device owns.

    Those in `by_hand`, as (character, slip), are recorded as taken and change nothing.
    """
    lines: dict[tuple[str, str], Line] = {}
    for to, slip in _addressed(party, letters):
        character = party.characters[to]
        if has_taken(character, slip) or (to, slip.id) in lines:
            continue
        try:
            if (to, slip.id) in by_hand:
                after, told = character, f"{character.name} passes over a slip: {described(slip)}."
            else:
                after, told = _applied(character, slip, opener, party.table.turn_for(to))
        except (Refusal, DiceError) as refusal:
            lines[to, slip.id] = Line(to, slip, refusal=str(refusal))
        else:
            party = party.after(Outcome(having_taken(after, [slip]), told))
            lines[to, slip.id] = Line(to, slip, told)
    return party, list(lines.values())


def described(slip: Slip) -> str:
    """As the GM did it, such as "Award of 14 SP: saved the miller"."""
    amounts = slip.amounts.items()
    dealt = listed(f"{amount} {kind}" for kind, amount in amounts if amount)
    return {
        "award": f"Award of {slip.amount} SP: {slip.words}",
        "hit": f"Hit for {dealt}" + ", saved for half" * ("halved" in slip.manner),
        "wound": f"Loss of {slip.amount} HP",
        "healing": f"Healing of {slip.amount}",
        "temporary HP": f"{slip.amount} temporary HP",
        "effect": f"Effect: {slip.words}",
        "effect ends": f"End of {slip.words}",
        "item": f"Item: {slip.words}",
        "item lost": f"Loss of {slip.words}" + f" × {slip.amount}" * (slip.amount > 1),
        "coins": "Coins: " + listed(f"{signed(amount)} {coin}" for coin, amount in amounts),
        "rest": f"Rest of {plural(slip.amount, 'hour')}",
        "hint": "A hint",
        "refund": f"{slip.amount} LP back",
    }[slip.kind]


def _addressed(party: Party, letters: Iterable[Letter]) -> Iterator[tuple[str, Slip]]:
    for letter in letters:
        if (character := party.characters.get(letter.to)) and character.copy is None:
            yield from ((letter.to, slip) for slip in letter.slips)


def _applied(character: Character, slip: Slip, opener: Opener, turn: str) -> Outcome[Character]:
    rules = rules_of(character)
    if slip.kind in ("effect", "item"):
        thing, character = opener(character, slip), _supplied(character, slip)
        if isinstance(thing, Effect):
            game_of(character).targets.refuse_strays(thing)
            return effects.start(character, thing, turn)
        alike = (i for i in character.items if replace(i, key=0, quantity=thing.quantity) == thing)
        if held := next(alike, None):
            return items.count(character, held.key, thing.quantity)
        return rules.gain(character, replace(thing, key=0))
    if slip.kind == "item lost":
        if not (held := keyed.named(reversed(character.items), slip.words)):
            return Outcome(character, f"{character.name} has no {slip.words} to lose.")
        return items.count(character, held.key, -min(slip.amount, held.quantity))
    if slip.kind == "effect ends":
        named = (e for e in character.effects if e.active and folded(e.name) == folded(slip.words))
        if running := next(named, None):
            return effects.end(character, running.key)
        return Outcome(character, f"{slip.words} has already ended on {character.name}.")
    if slip.kind not in rules.takes:
        raise Refusal(f"{character.name}’s game has no such thing.")
    return rules.takes[slip.kind](character, slip)


def _supplied(character: Character, slip: Slip) -> Character:
    if (supply := slip.spends) is None or trackers.named(character, supply.name):
        return character
    full = supply.maximum
    tracker = Tracker(name=supply.name, maximum=full, left=full, daily=supply.daily)
    return character.with_entry("trackers", tracker)
