"""Narrow the store to the open campaign."""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, Self, TypeVar, cast

from tableside.core import rolls
from tableside.core.character import Character, Outcome
from tableside.table import companions
from tableside.table.campaigns import FIRST
from tableside.table.party import Party, Table

from . import documents
from .device import Storage
from .documents import CAMPAIGNS, Slot
from .json_input import write_json
from .store import Damaged, Store

T = TypeVar("T")
_SHORT = {*documents.KEYS} - {documents.KEPT.key, documents.ENCOUNTERS.key, documents.JOURNAL.key}


class CampaignStore(Store):
    """Read and save the open campaign's characters, table, encounters and house rules."""

    def __init__(self, storage: Storage, now: Callable[[], int], new_id: Callable[[], str]) -> None:
        super().__init__(storage, now, new_id)
        self._campaign: str | None = None

    @property
    def campaign(self) -> str:
        """Return the id of the campaign that this store sees."""
        return self.read(CAMPAIGNS).current if self._campaign is None else self._campaign

    def within(self, campaign: str) -> Self:
        """Return a view of this store with another campaign open."""
        other = copy.copy(self)
        other._campaign = campaign
        return other

    def outside_trial(self) -> Self:
        """Return a view of this store with the player's own campaign open."""
        return self.within(self.read(CAMPAIGNS).current)

    @property
    def is_in_trial(self) -> bool:
        """Tell whether this store sees the trial fight."""
        trial = self.read(CAMPAIGNS).trial
        return trial is not None and trial.id == self.campaign

    def trial_keys(self) -> list[str]:
        """Return the keys of all that the trial fight has stored, if there is one."""
        if (trial := self.read(CAMPAIGNS).trial) is None:
            return []
        its_own = (documents.key_in(trial.id, key) for key in documents.OF_A_CAMPAIGN)
        return [*its_own, *(f"character:{id}" for id in trial.members)]

    def everyone(self) -> list[Character]:
        """Return the characters of every campaign, without those of a trial fight."""
        on_trial = set(self.trial_keys())
        return [c for c in super().everyone() if f"character:{c.id}" not in on_trial]

    def ids(self) -> list[str]:
        """Return the ids of the campaign's characters, without opening any save."""
        campaigns, here = self.read(CAMPAIGNS), self.campaign
        ids = (key.removeprefix("character:") for key in self.storage.keys("character:"))
        return [id for id in ids if campaigns.home_of(id) == here]

    def characters(self) -> list[Character]:
        """Return the campaign's characters whose saves can be opened."""
        return [found for found in map(self.find, self.ids()) if isinstance(found, Character)]

    def companions(self, owner: Character) -> list[Character]:
        """Return a character's companions, sorted by name."""
        if not owner.has_had_companions:
            return []
        mark = write_json({"owner": owner.id})[1:-1]  # so that no one else need be opened
        keys = [k for k in self.storage.keys("character:") if mark in (self.storage.get(k) or "")]
        return companions.of(owner, (c for c in map(self.opened, keys) if isinstance(c, Character)))

    def damaged(self, *, quickly: bool = False) -> list[Damaged]:
        """Return the saves that cannot be opened.

        `quickly` passes over long saves that nothing has opened, and other campaigns.
        """
        keys = [*self.storage.keys("character:"), *self.document_keys()]
        if quickly:
            near = {*map(self._key, _SHORT), *(f"character:{id}" for id in self.ids())}
            keys = [key for key in keys if key in near or self.has_opened(key)]
        return [save for save in map(self.opened, keys) if isinstance(save, Damaged)]

    def read(self, slot: Slot[T]) -> T:
        """Return a slot's value, or a blank one if it is missing or damaged."""
        found = self.opened(self._key(slot.key))
        kind: type = slot.kind
        return cast(T, found if isinstance(found, kind) else _blank(kind))

    def is_damaged(self, slot: Slot[Any]) -> bool:
        """Tell whether a slot holds a save that cannot be opened."""
        return isinstance(self.opened(self._key(slot.key)), Damaged)

    def party(self, *also: str) -> Party:
        """Return the table with its finished characters, and those whose ids are in `also`."""
        table = self.read(documents.TABLE)
        found = {id: self.find(id) for id in dict.fromkeys([*table.seated, *table.fighters, *also])}
        ready = {id: c for id, c in found.items() if isinstance(c, Character) and c.finished}
        return Party(table, {id: self._as_of_now(c) for id, c in ready.items()})

    def character(self, id: str) -> Character:
        """Return a character, without any last roll of an earlier evening, or refuse."""
        return self._as_of_now(super().character(id))

    def _as_of_now(self, character: Character) -> Character:
        """Apply the time since a character's last log entry, which only the store knows."""
        latest = next(self.entries(character.id), None) if character.last_roll else None
        return rolls.after_break(character, self.now() - latest.at) if latest else character

    def keep(self, slot: Slot[T], value: T) -> None:
        """Save something that undo should leave alone, such as the theme."""
        self.put(self._key(slot.key), value)

    def save(
        self,
        label: str,
        outcomes: Sequence[Outcome[Character]] = (),
        *,
        values: Iterable[tuple[Slot[Any], object]] = (),
        remove: Iterable[str] = (),
        run: str = "",
    ) -> None:
        """Store these as they are, as one step of undo. `remove` takes keys."""
        self.write(label, self.changes(outcomes, values, remove), outcomes, run=run)

    def changes(
        self,
        outcomes: Sequence[Outcome[Character]],
        values: Iterable[tuple[Slot[Any], object]],
        remove: Iterable[str],
    ) -> dict[str, object]:
        """Return the values by key that `write` needs, with each newcomer put in this campaign."""
        saved = {f"character:{o.character.id}": o.character for o in outcomes}
        saved |= self._owners_marked(saved)
        gone = [*remove]
        others = {self._key(slot.key): value for slot, value in values}
        changes = saved | self._membership(saved, gone) | others | dict.fromkeys(gone)
        return changes | self._trial_giving_way(changes)

    def trial_gives_way_to(self, table: Table) -> bool:
        """Tell whether saving the player's own table clears a trial fight, as a newcomer does."""
        if self.read(CAMPAIGNS).trial is None or self.is_in_trial:
            return False
        return bool(set(table.seated) - set(self.read(documents.TABLE).seated))

    def _trial_giving_way(self, changes: Mapping[str, Any]) -> dict[str, object]:
        """Return what clears a trial fight as someone sits down at a table that it would hide."""
        campaigns = changes.get(CAMPAIGNS.key) or self.read(CAMPAIGNS)
        if campaigns.trial is None or self.campaign == campaigns.trial.id:
            return {}
        table = changes.get(documents.key_in(campaigns.current, documents.TABLE.key))
        if isinstance(table, Table) and self.within(campaigns.current).trial_gives_way_to(table):
            cleared = dict.fromkeys(self.trial_keys())
            return {CAMPAIGNS.key: replace(campaigns, trial=None), **cleared}
        return {}

    def _key(self, key: str) -> str:
        return documents.key_in(self.campaign, key) if key in documents.OF_A_CAMPAIGN else key

    def _membership(self, saved: Mapping[str, Character], gone: list[str]) -> dict[str, object]:
        """Return the change that adds newcomers to this campaign, and drops the deleted."""
        before = self.read(CAMPAIGNS)
        if len(before.each) == 1 and before.trial is None:
            return {}
        new = [character.id for key, character in saved.items() if not self.storage.get(key)]
        deleted = [key.removeprefix("character:") for key in gone]
        after = before.with_moved(new, self.campaign).with_moved(deleted, FIRST)
        return {} if after is before else {CAMPAIGNS.key: after}

    def _owners_marked(self, saved: Mapping[str, Character]) -> dict[str, Character]:
        """Return the owners to mark as having had companions, even if imported without the mark."""
        keys = {f"character:{character.owner}" for character in saved.values() if character.owner}
        keys |= {key for key in saved if getattr(self.opened(key), "has_had_companions", False)}
        owners = {key: saved.get(key) or self.opened(key) for key in keys}
        return {
            key: replace(owner, has_had_companions=True)
            for key, owner in owners.items()
            if isinstance(owner, Character) and not owner.has_had_companions
        }


@cache
def _blank(kind: type) -> Any:
    return kind()
