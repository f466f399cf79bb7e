"""The store, as the open campaign sees it, with the bookkeeping that goes with each save."""

import copy
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any, TypeVar, cast

from tableside.core import recent
from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.core.words import listed
from tableside.table import battle, companions
from tableside.table.campaigns import FIRST
from tableside.table.party import Party

from . import documents, format, log
from .documents import CAMPAIGNS, OUTBOX, Slot
from .history import Pile
from .outbox import Outbox
from .reading import write_json
from .storage import Storage
from .store import Damaged, Store

T = TypeVar("T")
_SHORT = {*documents.KEYS} - {documents.KEPT.key, documents.ENCOUNTERS.key}


class Library(Store):
    """Lists of characters, the table, encounters and house rules are the open campaign's."""

    def __init__(self, storage: Storage, now: Callable[[], int], new_id: Callable[[], str]) -> None:
        super().__init__(storage, now, new_id)
        self._campaign: str | None = None
        self._slip_ids = _slip_ids(new_id)
        self._turned: dict[str, tuple[Character, Outbox, Character]] = {}

    @property
    def campaign(self) -> str:
        return self.read(CAMPAIGNS).current if self._campaign is None else self._campaign

    def within(self, campaign: str) -> "Library":
        """This device, as it would be with another campaign open."""
        other = copy.copy(self)
        other._campaign = campaign
        return other

    def ids(self) -> list[str]:
        """Those of the campaign's characters, none of whom need be opened for it."""
        campaigns, here = self.read(CAMPAIGNS), self.campaign
        ids = (key.removeprefix("character:") for key in self.storage.keys("character:"))
        return [id for id in ids if campaigns.home_of(id) == here]

    def characters(self) -> list[Character]:
        return [found for found in map(self.find, self.ids()) if isinstance(found, Character)]

    def companions(self, owner: Character) -> list[Character]:
        if not owner.has_had_companions:
            return []
        mark = write_json({"owner": owner.id})[1:-1]  # so that no one else need be opened
        keys = [k for k in self.storage.keys("character:") if mark in (self.storage.get(k) or "")]
        return companions.of(owner, (c for c in map(self.opened, keys) if isinstance(c, Character)))

    def damaged(self, *, quickly: bool = False) -> list[Damaged]:
        """`quickly` passes over long saves that nothing has opened, and other campaigns."""
        keys = [*self.storage.keys("character:"), *self.document_keys()]
        if quickly:
            near = {*map(self._key, _SHORT), *(f"character:{id}" for id in self.ids())}
            keys = [key for key in keys if key in near or self.has_opened(key)]
        return [save for save in map(self.opened, keys) if isinstance(save, Damaged)]

    def read(self, slot: Slot[T]) -> T:
        found = self.opened(self._key(slot.key))
        kind: type = slot.kind
        return cast(T, found if isinstance(found, kind) else _blank(kind))

    def is_damaged(self, slot: Slot[Any]) -> bool:
        return isinstance(self.opened(self._key(slot.key)), Damaged)

    def party(self, *also: str) -> Party:
        table = self.read(documents.TABLE)
        found = {id: self.find(id) for id in dict.fromkeys([*table.seated, *table.fighters, *also])}
        ready = {id: c for id, c in found.items() if isinstance(c, Character) and c.finished}
        return Party(table, ready)

    def keep(self, slot: Slot[T], value: T) -> None:
        """Saves something that undo should leave alone, such as the theme."""
        self.put(self._key(slot.key), value)

    def post(self, change: Callable[[Outbox], Outbox]) -> None:
        """Notes something in the outbox, where undo cannot take it back."""
        if (after := change(before := self.read(OUTBOX))) != before and not self.is_damaged(OUTBOX):
            self.keep(OUTBOX, after)

    def opened(self, key: str) -> Any:
        """A copy comes with the slips that undo has made for it, which are not in its save."""
        found = super().opened(key)
        if not (isinstance(found, Character) and found.copy):
            return found
        if not (turned := (outbox := self.read(OUTBOX)).turned.get(found.id)):
            return found
        last = self._turned.get(key)
        if not (last and last[0] is found and last[1] is outbox):
            self._turned[key] = found, outbox, replace(found, copy=found.copy.knowing(turned))
        return self._turned[key][2]

    def travel(self, pile: Pile) -> str:
        """A slip that has been shown cannot be unsaid, so another follows it."""
        top = self.history.top(pile)
        keys = [key for key in (top.ways if top else ()) if key.startswith("character:")]
        before = [*map(super().opened, keys)]
        label = super().travel(pile)
        pairs = zip(before, map(super().opened, keys), strict=True)
        if not (names := [now.name for was, now in pairs if self._turn_slips(was, now)]):
            return label
        verb = "reverses" if pile == "done" else "restores"
        return f"Send {listed(names)} the slip that {verb} it. {label}"  # a toast cuts the end off

    def commit(
        self,
        label: str,
        outcomes: Sequence[Outcome[Character]] = (),
        *,
        values: Iterable[tuple[Slot[Any], object]] = (),
        remove: Iterable[str] = (),
        logs: Mapping[str, Sequence[log.Entry]] | None = None,
        run: str = "",
        imported: bool = False,
    ) -> None:
        """Saves one action as one step of undo. `remove` takes keys.

        `logs` are merged in, and undo takes them out again. What is `imported` leaves no slips.
        """
        saved = {f"character:{character.id}": character for character, _ in outcomes}
        made: list[str] = []
        saved |= {} if imported else self._slips_left(saved, made)
        saved |= self._owners_marked(saved)
        remove = [*remove]
        saved_too = self._membership(saved, remove)
        saved_too |= {self._key(slot.key): value for slot, value in values}
        self.write(label, saved | saved_too | dict.fromkeys(remove), outcomes, logs=logs, run=run)
        if made:
            self.post(lambda outbox: outbox.making(made))

    def apply(self, outcome: Outcome[Character]) -> str:
        """Saves one character's outcome, with what it does to the turn order and the evening."""
        now, before = outcome.character, self.find(outcome.character.id)
        if game_of(now).rolled_initiative(now) is not None and isinstance(before, Character):
            party = battle.follow_initiative(self.party(now.id), outcome)
        else:  # no one else is touched, so no one else need be read
            alone = {now.id: before} if isinstance(before, Character) else {}
            party = Party(self.read(documents.TABLE), alone).after(outcome)
        return self.commit_party(outcome.told, party)

    def commit_party(self, label: str, party: Party, *, delete: Sequence[str] = ()) -> str:
        """Saves all that has happened to a party. Returns `label` with any news of the battle."""
        table = self.read(documents.TABLE)
        news = battle.news(self.party(), party) if party.table.battle != table.battle else []
        label = " ".join([label, *(sentence for sentence in news if sentence != label)]).strip()
        gone = [c for c in map(self.find, delete) if isinstance(c, Character)]
        theirs = [party.characters.get(c.id, c) for owner in gone for c in self.companions(owner)]
        outcomes = [outcome for outcome in party.outcomes if outcome.character.id not in delete]
        outcomes += companions.left_behind(delete, theirs)
        for id, now in {character.id: character for character, _ in outcomes}.items():
            before = found if isinstance(found := self.find(id), Character) else None
            outcomes.append(Outcome(recent.remembering(before, now), ""))
        self.commit(
            label,
            outcomes,
            values=[(documents.TABLE, party.table)] if party.table != table else [],
            remove=[f"character:{id}" for id in delete],
        )
        return label

    def _key(self, key: str) -> str:
        return documents.key_in(self.campaign, key) if key in documents.OF_A_CAMPAIGN else key

    def _membership(self, saved: Mapping[str, Character], gone: list[str]) -> dict[str, object]:
        """Newcomers join the open campaign, and the deleted leave theirs."""
        before = self.read(CAMPAIGNS)
        if len(before.each) == 1:
            return {}
        new = [character.id for key, character in saved.items() if not self.storage.get(key)]
        deleted = [key.removeprefix("character:") for key in gone]
        after = before.moving(new, self.campaign).moving(deleted, FIRST)
        return {} if after is before else {CAMPAIGNS.key: after}

    def _slips_left(self, saved: Mapping[str, Character], made: list[str]) -> dict[str, Character]:
        """Adds the ids of the new slips to `made`."""
        if not (copies := {key: character for key, character in saved.items() if character.copy}):
            return {}
        from tableside.table import giving  # costs start-up time

        def new_id() -> str:
            made.append(next(self._slip_ids))
            return made[-1]

        unshown = self.read(OUTBOX).unshown
        for key, after in copies.items():
            if not isinstance(before := self.opened(key), Character):
                copies[key] = after.unshared()  # a duplicate is no one's copy
            elif before.copy and before is not after:
                copies[key] = giving.recorded(before, after, unshown, format, new_id)
        return copies

    def _turn_slips(self, was: object, now: object) -> bool:
        if not (
            isinstance(was, Character) and isinstance(now, Character) and was.copy and now.copy
        ):
            return False
        from tableside.table import giving  # costs start-up time

        outbox = self.read(OUTBOX)
        slips = [*giving.turned(was.copy, now.copy, outbox.turned.get(now.id, ()), outbox.unshown)]
        if slips:
            self.post(lambda outbox: outbox.turning(now.id, slips))
        return bool(slips)

    def _owners_marked(self, saved: Mapping[str, Character]) -> dict[str, Character]:
        """An owner keeps the mark even when an older copy of them is imported."""
        keys = {f"character:{character.owner}" for character in saved.values() if character.owner}
        keys |= {key for key in saved if getattr(self.opened(key), "has_had_companions", False)}
        owners = {key: saved.get(key) or self.opened(key) for key in keys}
        return {
            key: replace(owner, has_had_companions=True)
            for key, owner in owners.items()
            if isinstance(owner, Character) and not owner.has_had_companions
        }


def _slip_ids(new_id: Callable[[], str]) -> Iterator[str]:
    """Those of one evening share a stem, so that their receipts take little room in a code."""
    stem = new_id()
    yield from (f"{stem}{number:x}" for number in count())


@cache
def _blank(kind: type) -> Any:
    return kind()
