"""Read characters and other values by their keys, and save them in steps of undo.

Each read goes to storage, so another tab's changes are seen.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from tableside.core import keyed
from tableside.core.character import Character, Outcome
from tableside.core.refusal import Refusal
from tableside.library.pack import Pack

from . import documents, format, log, pack_index
from .device import Storage, Writes
from .history import History, Pile, Step
from .json_input import read_json, write_json

_UNDONE_KEYS = "undone-keys"
_MOST_MARKED = 20


class Damaged(NamedTuple):
    """Represent a save that cannot be opened. It is kept as it is until the user discards it."""

    key: str
    text: str
    reason: str
    is_newer: bool = False
    """Whether a later build wrote it. Such a save is good, and cannot be discarded."""


class Store:
    """Read and save values by key, in steps of undo with their log lines, whole or not at all."""

    def __init__(self, storage: Storage, now: Callable[[], int], new_id: Callable[[], str]) -> None:
        self.storage = storage
        self.history = History(storage)
        self.now = now
        self.new_id = new_id
        self._opened: dict[str, tuple[str | None, Any]] = {}
        self._newer: set[str] = set()
        self._packs = pack_index.SplitPacks(storage)

    def has_opened(self, key: str) -> bool:
        """Tell whether the save at `key` has been parsed or written by this store."""
        return key in self._opened

    def has_met_newer(self) -> bool:
        """Return whether any save that has just been read was written by a later build."""
        return any(map(self._is_newer, self._newer & self.storage.touched))

    def refuse_newer(self, keys: Iterable[str]) -> None:
        """Refuse if a later build wrote any of these saves."""
        if any(map(self._is_newer, keys)):
            raise format.TooNew("That was saved by a newer Tableside. Update the app first.")

    def _is_newer(self, key: str) -> bool:
        return isinstance(found := self.opened(key), Damaged) and found.is_newer

    def put(self, key: str, value: object) -> None:
        """Save something that undo should leave alone, such as the theme."""
        self._save(self._texts(key, value))

    def write(
        self,
        label: str,
        values: Mapping[str, object | None],
        outcomes: Sequence[Outcome[Character]] = (),
        *,
        logs: Mapping[str, Sequence[log.LogEntry]] | None = None,
        run: str = "",
    ) -> None:
        """Save one step of undo. A value of None is removed, and `outcomes` are logged.

        `logs` are merged in, and undo takes them out again.
        """
        step, now = self.new_id(), self.now()
        logs = dict(logs or {})
        values = {key: self._logged(value, logs) for key, value in values.items()}
        texts = {k: text for pair in values.items() for k, text in self._texts(*pair).items()}
        changes = {key: text for key, text in texts.items() if text != self.storage.get(key)}

        told: dict[str, list[log.LogEntry]] = {}
        for outcome in outcomes:
            if outcome.told:
                entry = log.LogEntry(now, outcome.told[: log.LONGEST])
                told.setdefault(outcome.character.id, []).append(entry)
        written: Writes = {}
        held = {}
        for id, entries in logs.items():
            before = self.storage.get(f"log:{id}")
            if lines := log.as_lines([*log.lacking(before, entries), *told.pop(id, [])], step):
                written[f"log:{id}"], held[id] = log.brought_in(before, lines, step)
        for id, entries in told.items():
            written[f"log:{id}"] = log.appended(self.storage.get(f"log:{id}"), entries, step)
        if changes or written:
            made = Step(step, label[:300], now, {}, [*told], run, held)
            self._save(self.history.record(made, changes) | written)

    def unlogged(
        self, character: Character, arriving: Iterable[log.LogEntry] = ()
    ) -> list[log.LogEntry]:
        """Return the line that a character has brought from an earlier format, until it is in."""
        line, entries = character.unlogged[: log.LONGEST], self.entries(character.id)
        is_new = line and all(entry.text != line for entry in chain(arriving, entries))
        return [log.LogEntry(self.now(), line)] if is_new else []

    def _logged(self, value: object, logs: dict[str, Sequence[log.LogEntry]]) -> object:
        """Move that line to their log, outside any step unless the log arrives with this one."""
        if not (isinstance(value, Character) and value.unlogged):
            return value
        entries, key = self.unlogged(value, logs.get(value.id, ())), f"log:{value.id}"
        if value.id in logs:
            logs[value.id] = [*logs[value.id], *entries]
        elif entries:
            self._save({key: log.appended(self.storage.get(key), entries, "")})
        return replace(value, unlogged="")

    def retry(self) -> None:
        """Try again to save whatever is waiting."""
        self._save({})

    def compact(self) -> None:
        """Squeeze the logs and split the packs of earlier formats. Undo sees no change."""
        for key in self.storage.keys("log:"):
            if (text := self.storage.get(key)) and len(small := log.compacted(text)) < len(text):
                self.storage.write({key: small})
        self._split_up(self.document_keys())

    def _save(self, writes: Writes) -> None:
        """Write, making room if need be by compacting and then by forgetting the oldest undo."""
        storage = self.storage
        if storage.attempt(writes):
            return
        self.compact()
        storage.write(writes)
        if storage.trouble:
            for fewer_steps in self.history.ways_to_make_room():
                if storage.torn or storage.attempt(fewer_steps):
                    return

    def _split_up(self, keys: Iterable[str]) -> None:
        for key in filter(pack_index.is_pack, keys):
            if isinstance(self.opened(key), Pack):
                pack_index.split_up(self.storage, key)

    def find(self, id: str) -> Character | Damaged | None:
        """Return the character with this id, their damaged save, or None."""
        found: Character | Damaged | None = self.opened(f"character:{id}")
        return found

    def character(self, id: str) -> Character:
        """Return the character with this id, or refuse if they are missing or damaged."""
        found = self.find(id)
        if isinstance(found, Damaged):
            raise Refusal(f"This character’s save cannot be opened. {found.reason}")
        if found is None:
            raise Refusal("That character is not on this device.")
        return found.with_retired_keys(self._undone_keys().get(id, {}))

    def everyone(self) -> list[Character]:
        """Return the characters of every campaign."""
        found = map(self.opened, self.storage.keys("character:"))
        return [character for character in found if isinstance(character, Character)]

    def document_keys(self) -> list[str]:
        """Return the stored keys that hold a Slot's value, in any campaign."""
        return [*filter(_is_document, self.storage.keys(""))]

    def entries(self, id: str) -> Iterator[log.LogEntry]:
        """Yield a character's log, the newest entry first."""
        return log.newest_first(self.storage.get(f"log:{id}"))

    def travel(self, pile: Pile) -> str:
        """Undo ("done") or redo ("undone") a step, with its log entries, and return its label."""
        if top := self.history.top(pile):
            self.refuse_newer(k for k in top.ways if k.startswith("character:") or _is_document(k))
            self._split_up(top.ways)
        step, writes = self.history.travel(pile)
        for id in step.logs:
            if text := self.storage.get(f"log:{id}"):
                writes[f"log:{id}"] = log.struck(text, step.id, undone=pile == "done")
        self._save(writes | self._keys_in_use(writes))
        return step.label

    def _keys_in_use(self, writes: Writes) -> Writes:
        """Record the list keys that undo may take away, since another tab's form may hold them."""
        marks = self._undone_keys()
        for character in map(self.opened, (key for key in writes if key.startswith("character:"))):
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

    def _texts(self, key: str, value: Any) -> Writes:
        """Return what to store, so that `key` holds `value`."""
        self.refuse_newer([key])
        self._split_up([key])
        if value is None:
            return (
                pack_index.split(self.storage, key, None)
                if pack_index.is_pack(key)
                else {key: None}
            )
        if isinstance(self.opened(key), Damaged):
            raise Refusal("That would overwrite a damaged save. See it under Characters first.")
        if isinstance(value, Pack):
            texts = self._packs.writes(key, value)
        elif isinstance(value, Character):
            texts = {key: write_json(format.document(**format.character_to_data(value)))}
        else:
            texts = {key: write_json(format.document(value=format.to_data(value)))}
        self._opened[key] = texts[key], value
        return texts

    def opened(self, key: str) -> Any:
        """Return the value at `key`, a `Damaged` if it cannot be opened, or else None."""
        text = self.storage.get(key)
        if text is None:
            return None
        if key not in self._opened or self._opened[key][0] != text:
            self._opened[key] = self._open(key, text)
        return self._opened[key][1]

    def _open(self, key: str, text: str) -> tuple[str | None, object]:
        """Parse a save. Return the text for which the value may be cached, and the value."""
        try:
            if not pack_index.is_pack(key):
                return text, _parse(key, text)
            pack, is_complete = self._packs.read(key, text)
            return text if is_complete else None, pack
        except Refusal as refusal:
            held = pack_index.salvaged(self.storage, key) if pack_index.is_pack(key) else text
            if is_newer := isinstance(refusal, format.TooNew):
                self._newer.add(key)
            return text, Damaged(key, held, str(refusal), is_newer)


def _is_document(key: str) -> bool:
    return key.startswith("pack:") or key.partition("@")[0] in documents.KEYS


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
