"""Everything on this device. Each read goes to storage, so another tab's changes are seen."""

import copy
import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

from tableside.core import keyed, recent
from tableside.core.character import Character, Outcome
from tableside.core.game import game_of
from tableside.core.refusal import Refusal
from tableside.table import battle, companions
from tableside.table.campaigns import FIRST
from tableside.table.party import Party

from . import documents, format, log
from .documents import CAMPAIGNS, Slot
from .history import History, Pile, Step
from .reading import read_json, write_json
from .storage import Storage, Writes

T = TypeVar("T")
_UNDONE_KEYS = "undone-keys"
_MOST_MARKED = 20
_SHORT = {*documents.KEYS} - {documents.KEPT.key, documents.ENCOUNTERS.key}


class Damaged(NamedTuple):
    """A save that cannot be opened. It is kept as it is until the user discards it."""

    key: str
    text: str
    reason: str


class Library:
    """Lists of characters, the table, encounters and house rules are the open campaign's."""

    def __init__(self, storage: Storage, now: Callable[[], int], new_id: Callable[[], str]) -> None:
        self.storage = storage
        self.history = History(storage)
        self.now = now
        self.new_id = new_id
        self._opened: dict[str, tuple[str, Any]] = {}
        self._campaign: str | None = None

    @property
    def campaign(self) -> str:
        return self.read(CAMPAIGNS).current if self._campaign is None else self._campaign

    def within(self, campaign: str) -> "Library":
        """This device, as it would be with another campaign open."""
        other = copy.copy(self)
        other._campaign = campaign
        return other

    def find(self, id: str) -> Character | Damaged | None:
        found: Character | Damaged | None = self._open(f"character:{id}")
        return found

    def character(self, id: str) -> Character:
        found = self.find(id)
        if isinstance(found, Damaged):
            raise Refusal(f"This character’s save cannot be opened. {found.reason}")
        if found is None:
            raise Refusal("That character is not on this device.")
        return found.retiring(self._undone_keys().get(id, {}))

    def ids(self) -> list[str]:
        """Those of the campaign's characters, none of whom need be opened for it."""
        campaigns, here = self.read(CAMPAIGNS), self.campaign
        ids = (key.removeprefix("character:") for key in self.storage.keys("character:"))
        return [id for id in ids if campaigns.home_of(id) == here]

    def characters(self) -> list[Character]:
        return [found for found in map(self.find, self.ids()) if isinstance(found, Character)]

    def everyone(self) -> list[Character]:
        """The characters of every campaign."""
        found = map(self._open, self.storage.keys("character:"))
        return [character for character in found if isinstance(character, Character)]

    def document_keys(self) -> list[str]:
        """The stored keys that hold a Slot's value, in any campaign."""
        return [
            key
            for key in self.storage.keys("")
            if key.startswith("pack:") or key.partition("@")[0] in documents.KEYS
        ]

    def companions(self, owner: Character) -> list[Character]:
        if not owner.has_had_companions:
            return []
        mark = write_json({"owner": owner.id})[1:-1]  # so that no one else need be opened
        keys = [k for k in self.storage.keys("character:") if mark in (self.storage.get(k) or "")]
        return companions.of(owner, (c for c in map(self._open, keys) if isinstance(c, Character)))

    def damaged(self, *, quickly: bool = False) -> list[Damaged]:
        """`quickly` passes over long saves that nothing has opened, and other campaigns."""
        keys = [*self.storage.keys("character:"), *self.document_keys()]
        if quickly:
            near = {*map(self._key, _SHORT), *(f"character:{id}" for id in self.ids())}
            keys = [key for key in keys if key in near or key in self._opened]
        return [save for save in map(self._open, keys) if isinstance(save, Damaged)]

    def read(self, slot: Slot[T]) -> T:
        found = self._open(self._key(slot.key))
        kind: type = slot.kind
        return cast(T, found if isinstance(found, kind) else _blank(kind))

    def is_damaged(self, slot: Slot[Any]) -> bool:
        return isinstance(self._open(self._key(slot.key)), Damaged)

    def party(self, *also: str) -> Party:
        table = self.read(documents.TABLE)
        found = {id: self.find(id) for id in dict.fromkeys([*table.seated, *table.fighters, *also])}
        ready = {id: c for id, c in found.items() if isinstance(c, Character) and c.finished}
        return Party(table, ready)

    def entries(self, id: str) -> Iterator[log.Entry]:
        return log.newest_first(self.storage.get(f"log:{id}"))

    def keep(self, slot: Slot[T], value: T) -> None:
        """Saves something that undo should leave alone, such as the theme."""
        key = self._key(slot.key)
        self.storage.write({key: self._text(key, value)})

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
        step, now = self.new_id(), self.now()
        saved = {f"character:{character.id}": character for character, _ in outcomes}
        saved |= {} if imported else self._slips_left(saved, now)
        saved |= self._owners_marked(saved)
        remove = [*remove]
        saved_too = self._membership(saved, remove)
        saved_too |= {self._key(slot.key): value for slot, value in values}
        texts: Writes = {key: self._text(key, value) for key, value in (saved | saved_too).items()}
        texts |= dict.fromkeys(remove)
        changes = {key: text for key, text in texts.items() if text != self.storage.get(key)}

        told: dict[str, list[log.Entry]] = {}
        for character, sentence in outcomes:
            if sentence:
                told.setdefault(character.id, []).append(log.Entry(now, sentence[: log.LONGEST]))
        written: Writes = {}
        held = {}
        for id, entries in (logs or {}).items():
            before = self.storage.get(f"log:{id}")
            if lines := log.appended("", [*log._lacking(before, entries), *told.pop(id, [])], step):
                written[f"log:{id}"], held[id] = log._brought_in(before, lines, step)
        for id, entries in told.items():
            written[f"log:{id}"] = log.appended(self.storage.get(f"log:{id}"), entries, step)
        if changes or written:
            made = Step(step, label[:300], now, {}, [*told], run, held)
            self.storage.write(self.history.record(made, changes) | written)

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

    def travel(self, pile: Pile) -> str:
        """Undoes or redoes a step, striking its log entries through or restoring them."""
        step, writes = self.history.travel(pile)
        for id in step.logs:
            if text := self.storage.get(f"log:{id}"):
                writes[f"log:{id}"] = log.struck(text, step.id, undone=pile == "done")
        self.storage.write(writes | self._keys_in_use(writes))
        return step.label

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

    def _slips_left(self, saved: Mapping[str, Character], now: int) -> dict[str, Character]:
        if not (copies := {key: character for key, character in saved.items() if character.copy}):
            return {}
        from . import _copies  # costs start-up time

        def new_id() -> str:
            return f"{now:08x}{self.new_id()[-6:]}"

        return {key: _copies.recorded(self._open(key), c, new_id) for key, c in copies.items()}

    def _keys_in_use(self, writes: Writes) -> Writes:
        """Undo takes entries away, but a form in another tab may still hold their keys."""
        marks = self._undone_keys()
        for character in map(self._open, (key for key in writes if key.startswith("character:"))):
            if isinstance(character, Character) and character.lists():
                highest = {name: keyed.highest(list_) for name, list_ in character.lists().items()}
                earlier = Counter(marks.pop(character.id, {}))
                marks[character.id] = dict(earlier | Counter(highest))
        return (
            {_UNDONE_KEYS: json.dumps(dict(list(marks.items())[-_MOST_MARKED:]))} if marks else {}
        )

    def _undone_keys(self) -> dict[str, dict[str, int]]:
        with suppress(Refusal):
            if text := self.storage.get(_UNDONE_KEYS):
                return format.from_data(read_json(text), dict[str, dict[str, int]], _UNDONE_KEYS)
        return {}

    def _owners_marked(self, saved: Mapping[str, Character]) -> dict[str, Character]:
        """An owner keeps the mark even when an older copy of them is imported."""
        keys = {f"character:{character.owner}" for character in saved.values() if character.owner}
        keys |= {key for key in saved if getattr(self._open(key), "has_had_companions", False)}
        owners = {key: saved.get(key) or self._open(key) for key in keys}
        return {
            key: replace(owner, has_had_companions=True)
            for key, owner in owners.items()
            if isinstance(owner, Character) and not owner.has_had_companions
        }

    def _text(self, key: str, value: Any) -> str:
        if isinstance(self._open(key), Damaged):
            raise Refusal("That would overwrite a damaged save. See it under Characters first.")
        if isinstance(value, Character):
            text = write_json(format.document(**format.character_to_data(value)))
        else:
            text = write_json(format.document(value=format.to_data(value)))
        self._opened[key] = text, value
        return text

    def _open(self, key: str) -> Any:
        text = self.storage.get(key)
        if text is None:
            return None
        if key not in self._opened or self._opened[key][0] != text:
            try:
                self._opened[key] = text, _parse(key, text)
            except Refusal as refusal:
                self._opened[key] = text, Damaged(key, text, str(refusal))
        return self._opened[key][1]


@cache
def _blank(kind: type) -> Any:
    return kind()


def _parse(key: str, text: str) -> object:
    holds = "character" if key.startswith("character:") else key.partition("@")[0]
    data = format.migrated(read_json(text), holds)
    if holds != "character":
        format.refuse_unknown(data, "format", "value")
        return format.from_data(data.get("value"), documents.slot_at(key).kind, key)
    format.refuse_unknown(data, "format", "game", "character")
    character = format.character_from_data(data)
    if key != f"character:{character.id}":
        raise Refusal("character.id: This is not the id that it is stored under.")
    return character
