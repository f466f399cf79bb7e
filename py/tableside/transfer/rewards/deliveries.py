"""Deliver rewards to a character's owner, who takes each through the rules at most once."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tableside.core import items
from tableside.core.character import Character, Outcome
from tableside.core.coins import denomination
from tableside.core.copies import Reward, latest
from tableside.core.game import GAMES, Codec, game, game_of
from tableside.core.limits import Checked, Id, OptionalName
from tableside.core.receipts import has_taken, holds, with_receipts
from tableside.core.refusal import Refusal
from tableside.core.words import listed, plural, signed
from tableside.dice import DiceError
from tableside.storage import format
from tableside.storage.campaign import CampaignStore
from tableside.table.party import Party

from . import item_rewards


@dataclass(frozen=True, kw_only=True)
class Letter(Checked):
    """Hold the rewards for one character."""

    to: Id
    name: OptionalName = ""
    slips: tuple[Reward, ...] = ()

    def check(self) -> None:
        """Refuse a reward with no id."""
        if not all(reward.id for reward in self.slips):
            raise Refusal("Every slip needs an id.")


class Delivered(NamedTuple):
    """Hold what becomes of one reward that is new to its character."""

    to: str
    reward: Reward
    told: str = ""
    """What it does, if it is applied."""
    refusal: str = ""
    """Why it goes on waiting."""


def waiting(characters: Iterable[Character], but: Collection[str] = ()) -> list[Letter]:
    """Return a letter for each copy with rewards waiting, leaving out the ids in `but`."""
    return [
        Letter(to=c.id, name=c.name, slips=rewards)
        for c in characters
        if c.copy
        and (rewards := tuple(reward for reward in c.copy.waiting if reward.id not in but))
    ]


def clear(
    character: Character, ids: Collection[str], unshown: Collection[str]
) -> Outcome[Character]:
    """Stop rewards from waiting. One that has been shown counts as taken, until a scan tells."""
    copy = character.copy
    if copy is None or not (gone := [reward for reward in copy.waiting if reward.id in ids]):
        raise Refusal("That reward is no longer waiting.")
    shown = [reward for reward in gone if reward.id not in unshown]
    copy = replace(
        copy,
        waiting=tuple(reward for reward in copy.waiting if reward.id not in ids),
        settled=(*latest((*copy.settled, *shown)).values(),),
    )
    told = f"{plural(len(gone), 'reward')} for {character.name} will wait no longer."
    return Outcome(replace(character, copy=copy), told)


def take(
    party: Party, letters: Iterable[Letter], codec: Codec, by_hand: Collection[tuple[str, str]] = ()
) -> tuple[Party, list[Delivered]]:
    """Apply the new rewards of those in `party` whom this device owns.

    Those in `by_hand`, as (character, reward), are recorded as taken and change nothing.
    """
    lines: dict[tuple[str, str], Delivered] = {}
    todo = _new(party, letters)
    while todo:
        for to, reward in todo:
            try:
                taken = _taken(party.characters[to], reward, codec, (to, reward.id) in by_hand)
            except (Refusal, DiceError) as refusal:
                lines[to, reward.id] = Delivered(to, reward, refusal=str(refusal))
            else:
                party = party.after(taken.with_character(with_receipts(taken.character, [reward])))
                lines[to, reward.id] = Delivered(to, reward, taken.told)
        # A payment may have been refused only because it came before the coins.
        refused = [(line.to, line.reward) for line in lines.values() if line.refusal]
        todo = refused if len(refused) < len(todo) else []
    return party, list(lines.values())


def described(reward: Reward) -> str:
    """Describe a reward as the GM gave it, such as "Award of 14 SP: saved the miller"."""
    amount, words = reward.amount, reward.words
    takers = (rules for rules in map(game, GAMES) if reward.kind in rules.reward_rules())
    points = next(takers).points if reward.kind in ("award", "correction", "refund") else ""
    several = f" × {abs(amount)}" if abs(amount) > 1 else ""
    item = f"Item: {words}{several}" if amount > 0 else f"Loss of {words}{several}"
    granted = f"Level {reward.thing['level']}" if "level" in reward.thing else "A level"
    level = f"Level {amount}: {words}" if amount > 0 else f"Loss of level {-amount}"
    return ("Taken back: " if reward.is_undone else "") + {
        "award": f"Award of {amount} {points}: {words}",
        "correction": f"Correction of {signed(amount)} {points}: {words}",
        "item": f"Change to {words}" if reward.was else item,
        "coins": f"Coins: {signed(amount)} {words}",
        "refund": f"{amount} {points} back",
        "level": f"Change to level {amount}" if reward.was else level,
        "grant": f"{granted} to take" if amount > 0 else "Loss of a level not yet taken",
        "note": f"Enter by hand: {words}",
    }[reward.kind]


def _new(party: Party, letters: Iterable[Letter]) -> list[tuple[str, Reward]]:
    sent: dict[str, list[Reward]] = {}
    for letter in letters:
        sent.setdefault(letter.to, []).extend(letter.slips)
    return [
        (owner.id, reward)
        for owner in party.among(sent)
        for reward in latest(sent[owner.id]).values()
        if owner.copy is None and not has_taken(owner, reward)
    ]


def _taken(character: Character, reward: Reward, codec: Codec, by_hand: bool) -> Outcome[Character]:
    name = character.name
    if reward.kind == "note":
        return Outcome(
            character, f"For {name} to enter by hand, if it still holds: {reward.words}."
        )
    if by_hand:
        return Outcome(character, f"{name} passes over a reward: {described(reward)}.")
    if reward.is_undone != holds(character, reward):
        why = "never took it" if reward.is_undone else "has it already"
        return Outcome(character, f"{described(reward)}. {name} {why}, so nothing changes.")
    takes = {"item": item_rewards.take, "coins": _take_coins, **game_of(character).reward_rules()}
    if (rule := takes.get(reward.kind)) is None:
        raise Refusal(f"{name}’s game has no such thing.")
    return rule(character, reward.reversed() if reward.is_undone else reward, codec)


def _take_coins(character: Character, reward: Reward, codec: Codec) -> Outcome[Character]:
    return items.add_coins(character, denomination(reward.words), reward.amount)


class Delivery(NamedTuple):
    """Hold what a code of rewards will do here.

    The preview shows this, and its party is committed.
    """

    party: Party
    lines: list[Delivered]
    known: int
    """How many had been taken before."""
    others: list[Letter]
    """Those for characters whom this device does not own."""

    @property
    def settled(self) -> list[Delivered]:
        """Return the lines of the rewards that are not refused."""
        return [line for line in self.lines if not line.refusal]

    @property
    def told(self) -> str:
        """Return the sentence that announces the delivery."""
        if len(self.settled) <= 1:
            return self.settled[0].told if self.settled else "There was nothing new to take."
        names = listed(c.name for c in self.party.among({line.to: 0 for line in self.settled}))
        return f"Took {plural(len(self.settled), 'reward')} for {names}."


def deliver(
    store: CampaignStore,
    letters: Sequence[Letter],
    by_hand: Collection[tuple[str, str]] = (),
    arriving: Iterable[Character] = (),
) -> Delivery:
    """Plan the taking of `letters`, saving nothing.

    `by_hand` is as for `take`. Those `arriving` are about to be imported.
    """
    party = store.party(*(letter.to for letter in letters))
    party = party._replace(characters={**party.characters, **{c.id: c for c in arriving}})
    owned = {id for id, character in party.characters.items() if character.copy is None}
    after, lines = take(party, letters, format, by_hand)
    mine = {
        (letter.to, reward.id)
        for letter in letters
        if letter.to in owned
        for reward in letter.slips
    }
    others = [letter for letter in letters if letter.to not in owned]
    return Delivery(after, lines, len(mine) - len(lines), others)
