"""Prepare a copy for a code, and merge it with what another device has when it arrives."""

from dataclasses import replace
from typing import Literal

from tableside.core.character import Character
from tableside.core.copies import Copy, latest
from tableside.core.receipts import has_taken
from tableside.core.words import plural

from . import archive

Standing = Literal["same", "newer", "older", "both changed", "differs"]
"""Of an imported character to the one here. One from a file only "differs"."""


def dated(character: Character, at: int) -> Character:
    """Mark a character as a copy shared at the time `at`. One that is passed on keeps its date."""
    copy = character.copy
    return replace(character, copy=Copy(at=copy.at, relayed=True) if copy else Copy(at=at))


def is_shared(sent: Character) -> bool:
    """Tell whether they have come in a code, and not in a backup."""
    return bool(sent.copy and not sent.copy.received)


def is_from_owner(sent: Character) -> bool:
    """Tell whether a character has come in a code that their owner made."""
    return bool(sent.copy and is_shared(sent) and not sent.copy.relayed)


def rank(character: Character) -> tuple[int, int]:
    """Return a key that sorts versions, the newest last. Codes of format 2 go by their dates."""
    return character.version, character.copy.at if character.copy and not character.version else 0


def standing(here: Character, sent: Character, *, alike: bool) -> Standing:
    """Compare a shared character with the copy here. `alike` says that their facts are the same."""
    assert here.copy
    if rank(sent) == rank(here) and alike:
        return "same"
    if rank(sent) < rank(here) or (rank(sent) == rank(here) and not is_from_owner(sent)):
        return "older"
    return "both changed" if here.copy.edited else "newer"


def landed(sent: Character, here: object, now: int, *, owned: bool) -> Character:
    """Return an imported character as they will be stored, with the rewards of the copy `here`.

    If they are to be `owned` by this device, they are no copy and have no rewards waiting.
    """
    old = here.copy if isinstance(here, Character) else None
    if isinstance(here, Character) and is_shared(sent):  # the GM typed those, and not the player
        sent = sent.with_figures_of(here)
    portrait = sent.portrait or getattr(here, "portrait", "")
    copy = sent.copy or (old and Copy(at=old.at))  # a file, or a link with no date
    if owned or copy is None:
        return replace(sent, copy=None, portrait=portrait)
    # Another GM's copy, in a backup or a code, proves nothing of what the owner has taken.
    is_proof = not (copy.received or copy.relayed)
    copy = replace(copy, received=copy.received or now, relayed=False)
    if old:
        had, has = archive.settled(old), archive.settled(copy)
        rewards = latest((*had, *old.waiting, *has, *copy.waiting)).values()
        done = {(reward.id, reward.turn) for reward in (*had, *has)}
        taken = {
            s.id for s in rewards if (has_taken(sent, s) if is_proof else (s.id, s.turn) in done)
        }
        waiting = tuple(reward for reward in rewards if reward.id not in taken)
        copy = replace(copy, updates=old.updates + 1, waiting=waiting)
        copy = archive.with_settled(copy, [reward for reward in rewards if reward.id in taken])
    return replace(sent, copy=copy, portrait=portrait)


def settled(here: object, landed: Character) -> str:
    """Say how many waiting rewards an import shows as taken, such as "2 rewards taken", or ""."""
    if not (isinstance(here, Character) and here.copy and landed.copy):
        return ""
    taken = {reward.id for reward in here.copy.waiting} - {
        reward.id for reward in landed.copy.waiting
    }
    return f"{plural(len(taken), 'reward')} taken" if taken else ""


def played_elsewhere(character: Character, now: int) -> Character:
    """Make a character a copy at version 0, so that whatever their player shares is newer."""
    return replace(character, copy=character.copy or Copy(at=0, received=now), version=0)


def played_here(character: Character) -> Character:
    """Make a copy this device's own character."""
    return replace(character, copy=None)
