"""Write and read backup files."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from tableside.core.character import Character
from tableside.core.limits import Most
from tableside.core.refusal import Refusal
from tableside.core.words import folded
from tableside.library.pack import Pack
from tableside.storage import documents, format, log, packs
from tableside.storage.documents import CAMPAIGNS, OUTBOX
from tableside.storage.json_input import MAX_BYTES, read_json, write_json
from tableside.storage.migrations.unchecked import changed, field
from tableside.table.campaigns import Campaigns
from tableside.table.party import MAX_SEATS

from .rewards.deliveries import Letter
from .store import SharingStore

MAX_CHARACTERS = 60_000
"""More than fit in any browser's storage, at about 100 letters for the smallest."""

REWARDS = "slips"
"""Where `Backup.device` has letters of rewards, which only a code holds."""


class Saved(NamedTuple):
    """Pair a character with their log, the oldest entry first."""

    character: Character
    entries: tuple[log.LogEntry, ...] = ()


class Backup(NamedTuple):
    """Hold the contents of a backup file or a share code."""

    characters: Sequence[Saved]
    device: Mapping[str, Any] = {}
    """Tables, encounters, packs and all else that is not a character, by storage key."""


def of_character(store: SharingStore, id: str) -> Backup:
    """Make a backup of a character and their companions."""
    owner = store.character(id)
    return Backup(_for_a_file(store, [owner, *store.companions(owner)]))


def _for_a_file(store: SharingStore, characters: Sequence[Character]) -> list[Saved]:
    """Pair characters with their logs, and mark their rewards as shown.

    Rewards in a file count as shown, since another device may send them from it.
    """
    store.update_outbox(lambda outbox: outbox.with_shown(characters))
    versions = map(store.read(OUTBOX).version_of, characters)
    return [
        Saved(c if c.version == n else replace(c, version=n), tuple(store.entries(c.id))[::-1])
        for c, n in zip(characters, versions, strict=True)
    ]


def of_everything(store: SharingStore) -> Backup:
    """Make a backup of every character, campaign and pack that can be opened."""
    saved = _for_a_file(store, store.everyone())
    campaigns, device = store.read(CAMPAIGNS), {}
    for key in store.document_keys():
        slot, there = documents.slot_at(key), store.within(key.partition("@")[2])
        if _is_backed_up(key, campaigns) and not there.is_damaged(slot):
            device[key] = there.read(slot)
    if campaigns.trial:
        device[CAMPAIGNS.key] = replace(campaigns, trial=None)
    return Backup(saved, device)


def of_pack(pack: Pack) -> Backup:
    """Make a backup that holds only a pack."""
    return Backup([], {documents.pack(pack.id).key: pack})


def of_rewards(letters: Sequence[Letter]) -> Backup:
    """Make a backup that holds only rewards, for a code."""
    return Backup([], {REWARDS: tuple(letters)})


def _is_backed_up(key: str, campaigns: Campaigns) -> bool:
    name, _, campaign = key.partition("@")
    is_known = campaign in campaigns.ids and key == documents.key_in(campaign, name)
    return key.startswith("pack:") or (is_known and name in documents.BACKED_UP)


def to_data(backup: Backup) -> format.Document:
    """Turn a backup into plain data. A lone pack takes the form of a pack file."""
    characters = [
        format.character_to_data(character)
        | ({"log": [*map(format.to_data, entries)]} if entries else {})
        for character, entries in backup.characters
    ]
    device = {key: format.to_data(value) for key, value in backup.device.items()}
    if not characters and len(device) == 1 and (key := min(device)).startswith("pack:"):
        return format.document(pack=device[key])
    return format.document(characters=characters, **device)


def write(backup: Backup) -> str:
    """Return a backup's JSON, indented unless that would make it too big to import."""
    data = to_data(backup)
    text = json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    return text if len(text.encode()) <= MAX_BYTES else write_json(data)


def read(data: bytes) -> Backup:
    """Read a backup, or one character's stored save. Any fault refuses all of it."""
    document = format.migrated(_with_keywords_folded(read_json(data)))
    if "character" in document:
        del document["format"]
        return Backup([_saved(document, "")])
    if "pack" in document:
        format.refuse_unknown(document, "format", "pack")
        return of_pack(_pack(document["pack"], "pack"))
    campaigns = format.from_data(document.get(CAMPAIGNS.key, {}), Campaigns, CAMPAIGNS.key)
    keys = [key for key in document if _is_backed_up(key, campaigns)]
    if REWARDS in document:
        keys.append(REWARDS)
    format.refuse_unknown(document, "format", "characters", *keys)
    entries = format.expect(document.get("characters"), list, "characters")
    if len(entries) > MAX_CHARACTERS:
        raise Refusal(f"A backup can hold {MAX_CHARACTERS:,} characters at most.")
    saved = [_saved(entry, f"characters[{index}]") for index, entry in enumerate(entries)]
    ids = [character.id for character, _ in saved if character.id]
    if len(set(ids)) < len(ids):
        raise Refusal("characters: Two characters have the same id.")
    return Backup(saved, {key: _value(document[key], key) for key in keys})


def _with_keywords_folded(document: Any) -> Any:
    """Return the document with each entry's game and kind as stored. Packs are often typed."""

    def entry(typed: format.Document) -> format.Document:
        words = {key: folded(word) for key in ("game", "kind") if (word := field(typed, key, str))}
        return typed | words

    if not field(document, "pack", dict):
        return document
    return changed(document, "pack", lambda pack: changed(pack, "entries", entry))


def _value(data: Any, key: str) -> Any:
    if key == REWARDS:
        Most(MAX_SEATS)(key, format.expect(data, list, key))
        return format.from_data(data, tuple[Letter, ...], key)
    kind = documents.slot_at(key).kind
    return _pack(data, key) if kind is Pack else format.from_data(data, kind, key)


def _pack(data: Any, path: str) -> Pack:
    pack = format.from_data(data, Pack, path)
    if path != documents.KEPT.key and not pack.id:
        raise Refusal(f"{path}.id: A pack needs an id, which its later versions share.")
    if path.startswith("pack:") and path != documents.pack(pack.id).key:
        raise Refusal(f"{path[:40]}.id: This is not the id that it is stored under.")
    packs.check(pack)
    return pack


def _saved(data: Any, path: str) -> Saved:
    character = format.character_from_data(data, path)
    format.refuse_unknown(data, "game", "character", "log")
    where = f"{path}.log".lstrip(".")
    entries = format.expect(data.get("log", []), list, where)
    Most(log.CAP)(where, entries)
    return Saved(character, format.from_data(entries, tuple[log.LogEntry, ...], where))
