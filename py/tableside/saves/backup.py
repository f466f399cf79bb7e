"""Backup files: writing them, reading them, and taking them in."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from tableside.core.character import Character
from tableside.core.limits import Most
from tableside.core.refusal import Refusal

from . import _plan, documents, format, log
from .library import Library
from .reading import MAX_BYTES, read_json, write_json

MAX_CHARACTERS = 60_000
"""More than fit in any browser's storage, at about 100 letters for the smallest."""


class Saved(NamedTuple):
    character: Character
    entries: tuple[log.Entry, ...] = ()


class Backup(NamedTuple):
    characters: Sequence[Saved]
    device: Mapping[str, Any] = {}
    """The table, favourite rolls and default house rules, by storage key."""


def of_character(library: Library, id: str) -> Backup:
    """A character, and then their companions."""
    owner = library.character(id)
    return Backup([_with_log(library, c) for c in (owner, *library.companions(owner))])


def _with_log(library: Library, character: Character) -> Saved:
    return Saved(character, tuple(library.entries(character.id))[::-1])


def of_everything(library: Library) -> Backup:
    saved = [_with_log(library, character) for character in library.characters()]
    stored = [key for key in documents.BACKED_UP if library.storage.get(key)]
    return Backup(saved, {key: library.read(documents.slot_at(key)) for key in stored})


def to_data(backup: Backup) -> format.Document:
    characters = [
        format.character_to_data(character)
        | ({"log": [*map(format.to_data, entries)]} if entries else {})
        for character, entries in backup.characters
    ]
    device = {key: format.to_data(value) for key, value in backup.device.items()}
    return format.document(characters=characters, **device)


def write(backup: Backup) -> str:
    """Indented for people to read, unless that would make it too big to import."""
    data = to_data(backup)
    text = json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    return text if len(text.encode()) <= MAX_BYTES else write_json(data)


def read(data: bytes) -> Backup:
    """Reads a backup, or one character's stored save. Any fault refuses all of it."""
    document = format.migrated(read_json(data))
    if "character" in document:
        del document["format"]
        return Backup([_saved(document, "")])
    format.refuse_unknown(document, "format", "characters", *documents.BACKED_UP)
    entries = format.expect(document.get("characters"), list, "characters")
    if len(entries) > MAX_CHARACTERS:
        raise Refusal(f"A backup can hold {MAX_CHARACTERS:,} characters at most.")
    saved = [_saved(entry, f"characters[{index}]") for index, entry in enumerate(entries)]
    ids = [character.id for character, _ in saved if character.id]
    if len(set(ids)) < len(ids):
        raise Refusal("characters: Two characters have the same id.")
    device = {
        key: format.from_data(document[key], documents.slot_at(key).kind, key)
        for key in documents.BACKED_UP
        if key in document
    }
    return Backup(saved, device)


def _saved(data: Any, path: str) -> Saved:
    character = format.character_from_data(data, path)
    format.refuse_unknown(data, "game", "character", "log")
    where = f"{path}.log".lstrip(".")
    entries = format.expect(data.get("log", []), list, where)
    Most(log.CAP)(where, entries)
    return Saved(character, format.from_data(entries, tuple[log.Entry, ...], where))


def restore(library: Library, backup: Backup, keep_both: Collection[str] = ()) -> str:
    """Imports as one step. A character already here is replaced, unless in `keep_both`.

    The backup's table is taken only if no one sits at this device's.
    """

    def choose(index: int, clashes: bool) -> _plan.Choice:
        return "both" if backup.characters[index].character.id in keep_both else "replace"

    return _plan.make(library, backup.characters, backup.device, choose).save(library)
