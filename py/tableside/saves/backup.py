"""Backup files: writing them, reading them, and taking them in."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tableside.core import clock, keyed
from tableside.core.character import Character, Outcome
from tableside.core.limits import Most
from tableside.core.refusal import Refusal
from tableside.core.words import plural
from tableside.table import seating

from . import documents, format, log
from .documents import FAVOURITES, TABLE, Favourites, Slot
from .library import Damaged, Library
from .reading import read_json

MAX_CHARACTERS = 1000


class Saved(NamedTuple):
    character: Character
    entries: tuple[log.Entry, ...] = ()


class Backup(NamedTuple):
    characters: Sequence[Saved]
    device: Mapping[str, Any] = {}
    """The table, favourite rolls and default house rules, by storage key."""


def of_character(library: Library, id: str) -> Backup:
    return Backup([Saved(library.character(id), tuple(library.entries(id))[::-1])])


def of_everything(library: Library) -> Backup:
    saved = [
        of_character(library, character.id).characters[0] for character in library.characters()
    ]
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
    return json.dumps(to_data(backup), ensure_ascii=False, indent=2) + "\n"


def read(data: bytes) -> Backup:
    """Reads a backup, or one character's stored save. Any fault refuses all of it."""
    document = format.migrated(read_json(data))
    if "character" in document:
        del document["format"]
        return Backup([_saved(document, "")])
    format.refuse_unknown(document, "format", "characters", *documents.BACKED_UP)
    entries = format.expect(document.get("characters"), list, "characters")
    Most(MAX_CHARACTERS)("A backup", entries)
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
    """Imports as one step. A character already here is replaced, unless in `keep_both`."""
    here = library.read(TABLE)
    outcomes, logs = [], {}
    for character, entries in backup.characters:
        existing = library.find(character.id)
        if character.id in keep_both and isinstance(existing, Character):
            character = seating.duplicate(character, library.new_id())
        elif not character.id or isinstance(existing, Damaged):
            character = replace(character, id=library.new_id())
        elif here.battle and character.id in here.fighters and character.round != here.battle.round:
            character = clock.start_battle(character, here.battle.round)
        outcomes.append(Outcome(character, ""))
        logs[character.id] = entries
    news = [character for character, _ in outcomes if character != library.find(character.id)]
    what = news[0].name if len(news) == 1 else plural(len(news), "character")
    known = f", with {len(outcomes) - len(news)} already here" if len(news) < len(outcomes) else ""
    label = f"Imported {what}{known}."
    library.commit(label, outcomes, values=_device_values(library, backup, keep_both), logs=logs)
    return label


def _device_values(
    library: Library, backup: Backup, keep_both: Collection[str]
) -> list[tuple[Slot[Any], object]]:
    """Favourites are merged. The rest fills in only what this device has not set."""
    values: list[tuple[Slot[Any], object]] = []
    for key, value in backup.device.items():
        slot = documents.slot_at(key)
        if slot == FAVOURITES:
            rolls = library.read(FAVOURITES).rolls
            for roll in value.rolls:
                if not any((old.name, old.text) == (roll.name, roll.text) for old in rolls):
                    rolls = keyed.put(rolls, replace(roll, key=0))
            values.append((slot, Favourites(rolls)))
        elif library.read(slot) == slot.kind() and not (slot == TABLE and keep_both):
            values.append((slot, value))
    return values
