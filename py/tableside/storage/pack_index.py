"""Store a pack as an index and a key for each entry, so a change writes only what changed.

Formats 1 and 2 stored it whole. `split` and `joined` go between the two, letter for letter, so
the steps of undo that were made on a whole pack still fit.
"""

import json
import zlib
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tableside.core.refusal import Refusal
from tableside.library.pack import Entry, Pack

from . import format
from .compression import plain, squeezed
from .device import Storage, Writes
from .documents import KEPT
from .json_input import read_json, write_json

_PARTS = "parts"
"""The field of an index that names its entries, in order."""


def is_pack(key: str) -> bool:
    """Tell whether a storage key holds a pack."""
    return key == KEPT.key or key.startswith("pack:")


class SplitPacks:
    """Read packs and work out their writes. An entry is built once, however its pack changes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._built: dict[str, dict[str, Entry]] = {}

    def read(self, key: str, text: str) -> tuple[Pack, bool]:
        """Return the pack whose index is `text`, and whether all its entries are written yet."""
        index = read_json(plain(text))
        listed = index.pop(_PARTS, []) if isinstance(index, dict) else []
        pack = _value(format.migrated(index, key), key)
        if not (names := format.from_data(listed, tuple[str, ...], _PARTS)):
            return pack, True
        known = self._built.get(key, {})
        found = {name: known.get(name) or self._entry(key, name) for name in names}
        built = self._built[key] = {name: entry for name, entry in found.items() if entry}
        return replace(pack, entries=tuple(built.values())), len(built) == len(found)

    def writes(self, key: str, pack: Pack) -> Writes:
        """Return the writes that store a pack: its index, new entries, and removals."""
        stored, prefix = _stored(self._storage, key), _prefix(key)
        known = {
            entry.place: (name, entry)
            for name, entry in self._built.get(key, {}).items()
            if name in stored
        }
        built, added = {}, {}
        for entry in pack.entries:
            name, old = known.get(entry.place, ("", None))
            if not (old is entry or old == entry):
                text = write_json(format.document(value=format.to_data(entry)))
                added[prefix + (name := _name(text))] = squeezed(text)
            built[name] = entry
        self._built[key] = built
        index = format.document(value=format.to_data(replace(pack, entries=())))
        gone = dict.fromkeys(prefix + name for name in stored - built.keys())
        return gone | added | {key: write_json(index | ({_PARTS: [*built]} if built else {}))}

    def _entry(self, key: str, name: str) -> Entry | None:
        if (text := self._storage.get(_prefix(key) + name)) is None:
            return None
        # Each has a format of its own, and is migrated as a pack of one.
        part = format.expect(read_json(plain(text)), dict, key)
        alone = format.migrated(part | {"value": {"entries": [part.get("value")]}}, key)
        return _value(alone, key).entries[0]


def split(storage: Storage, key: str, whole: str | None) -> Writes:
    """Return the writes that store a `whole` pack's text as entries, or for None remove it."""
    stored, texts = _stored(storage, key), {}
    document = json.loads(whole or "{}")
    if entries := document.get("value", {}).pop("entries", None):
        parts = (write_json({"format": document["format"], "value": entry}) for entry in entries)
        texts = {_name(text): text for text in parts}
        whole = write_json(document | {_PARTS: [*texts]})
    prefix = _prefix(key)
    gone = dict.fromkeys(prefix + name for name in stored - texts.keys())
    added = {prefix + name: squeezed(text) for name, text in texts.items() if name not in stored}
    return gone | added | {key: whole}


def split_up(storage: Storage, key: str) -> None:
    """Split a sound pack that is still whole. It needs no room, and may stop after any write."""
    whole = plain(storage.get(key) or "{}")
    if json.loads(whole).get("value", {}).get("entries"):
        entries = split(storage, key, whole)
        index = {key: entries.pop(key)}
        for writes in ({key: squeezed(whole)}, entries, index):
            storage.write(writes)


def joined(storage: Storage, key: str) -> str | None:
    """Join a pack's entries back into the text that was split, or else return what is stored."""
    text = storage.get(key)
    with suppress(Refusal, ValueError, LookupError, TypeError):
        index = json.loads(text or "")
        parts = (storage.get(_prefix(key) + name) or "" for name in index[_PARTS])
        entries = [json.loads(plain(part))["value"] for part in parts]
        return write_json(
            {"format": index["format"], "value": index["value"] | {"entries": entries}}
        )
    return text


def salvaged(storage: Storage, key: str) -> str:
    """Return a damaged pack's index and entries, one to a line, as readable as can be."""
    lines = [storage.get(each) or "" for each in (key, *storage.keys(_prefix(key)))]
    for number, line in enumerate(lines):
        with suppress(Refusal):
            lines[number] = plain(line)
    return "\n".join(lines)


def _value(document: Any, key: str) -> Pack:
    format.refuse_unknown(document, "format", "value")
    return format.from_data(document.get("value"), Pack, key)


def _prefix(key: str) -> str:
    return f"entry:{key}:"


def _stored(storage: Storage, key: str) -> set[str]:
    start = len(prefix := _prefix(key))
    return {each[start:] for each in storage.keys(prefix)}


def _name(text: str) -> str:
    """Name an entry by checksums of its text, so that what a name holds never changes."""
    data = text.encode(errors="surrogatepass")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"
