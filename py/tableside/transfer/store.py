"""Provide the store that the app uses, which knows what has left the device."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from typing import Any

from tableside.core.character import Character
from tableside.core.words import listed
from tableside.storage.campaign import CampaignStore
from tableside.storage.device import Storage
from tableside.storage.documents import OUTBOX
from tableside.storage.history import Pile
from tableside.storage.outbox import Outbox

from .rewards import outgoing


class SharingStore(CampaignStore):
    """Add the outbox to a store, so that undoing a shown reward makes one that reverses it."""

    def __init__(self, storage: Storage, now: Callable[[], int], new_id: Callable[[], str]) -> None:
        super().__init__(storage, now, new_id)
        self._reward_ids = _reward_ids(new_id)
        self._turned: dict[str, tuple[Character, Outbox, Character]] = {}

    def update_outbox(self, change: Callable[[Outbox], Outbox]) -> None:
        """Note something in the outbox, where undo cannot take it back."""
        if (after := change(before := self.read(OUTBOX))) != before and not self.is_damaged(OUTBOX):
            self.keep(OUTBOX, after)

    def opened(self, key: str) -> Any:
        """Return the value at `key`. A copy gains the rewards that undo has made for it."""
        found = super().opened(key)
        if not (isinstance(found, Character) and found.copy):
            return found
        if not (turned := (outbox := self.read(OUTBOX)).turned.get(found.id)):
            return found
        last = self._turned.get(key)
        if not (last and last[0] is found and last[1] is outbox):
            self._turned[key] = (
                found,
                outbox,
                replace(found, copy=found.copy.with_new_rewards(turned)),
            )
        return self._turned[key][2]

    def travel(self, pile: Pile) -> str:
        """Undo or redo a step, and say if a shown reward needs a code to reverse or restore it."""
        top = self.history.top(pile)
        keys = [key for key in (top.ways if top else ()) if key.startswith("character:")]
        before = [*map(super().opened, keys)]
        label = super().travel(pile)
        pairs = zip(before, map(super().opened, keys), strict=True)
        if not (names := [now.name for was, now in pairs if self._turn_rewards(was, now)]):
            return label
        verb = "reverses" if pile == "done" else "restores"
        return f"Send {listed(names)} the code that {verb} it. {label}"  # a toast cuts the end off

    def new_reward_id(self) -> str:
        """Return an id that no other reward has."""
        return next(self._reward_ids)

    def _turn_rewards(self, was: object, now: object) -> bool:
        if not (
            isinstance(was, Character) and isinstance(now, Character) and was.copy and now.copy
        ):
            return False
        outbox = self.read(OUTBOX)
        rewards = [
            *outgoing.turned(was.copy, now.copy, outbox.turned.get(now.id, ()), outbox.unshown)
        ]
        if rewards:
            self.update_outbox(lambda outbox: outbox.with_turned(now.id, rewards))
        return bool(rewards)


def _reward_ids(new_id: Callable[[], str]) -> Iterator[str]:
    """Yield ids that share a stem, so that their receipts take little room in a code."""
    stem = new_id()
    yield from (f"{stem}{number:x}" for number in count())
