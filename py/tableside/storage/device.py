"""Write whole or not at all, and keep writes in memory when the browser refuses them."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Protocol

PREFIX = "tableside:"
_LAST_LETTER = "\U0010ffff"

Writes = dict[str, str | None]
"""New text for each key, or None to remove it."""


class StorageError(Exception):
    """Signal that the browser's storage is full or blocked."""


class Device(Protocol):
    """Stand for localStorage. Any method may raise StorageError."""

    def get(self, key: str) -> str | None:
        """Return the text at `key`, or None."""

    def put(self, key: str, text: str | None) -> None:
        """Store text at `key`, or remove it for None."""

    def stored_keys(self) -> list[str]:
        """Return every key."""


class Storage:
    """Read and write a device under the app's prefix, holding whatever could not be saved."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._unsaved: Writes = {}
        self._based_on: Writes = {}
        self._read: Writes | None = None
        self._listed: list[str] | None = None
        self.trouble = ""
        """Why changes are not saved, or "" when all are."""
        self.torn = False
        """Whether the device holds only part of a change, because taking it back failed too."""
        self.touched: set[str] = set()
        """Every key that has been read, for a caller to clear and then consult."""

    def get(self, key: str) -> str | None:
        """Return the text at `key`, saved or still waiting, or None."""
        self.touched.add(key)
        if key in self._unsaved:
            return self._unsaved[key]
        return self._read[key] if self._read and key in self._read else self._stored(key)

    @contextmanager
    def reading_once(self) -> Iterator[None]:
        """Read each key from the device only once within this block, which spans one event."""
        self._read = {}
        try:
            yield
        finally:
            self._read = self._listed = None

    def keys(self, prefix: str) -> list[str]:
        """Return the sorted keys that start with `prefix`, saved or still waiting."""
        stored = self._stored_keys()
        # A library has hundreds of keys, which a tap should not have to walk past.
        start, stop = (bisect_left(stored, PREFIX + prefix + end) for end in ("", _LAST_LETTER))
        present = dict.fromkeys((key[len(PREFIX) :] for key in stored[start:stop]), "")
        return sorted(
            key
            for key, text in (present | self._unsaved).items()
            if key.startswith(prefix) and text is not None
        )

    def _stored_keys(self) -> list[str]:
        try:
            listed = self._listed or sorted(self._device.stored_keys())
        except StorageError:
            return []
        if self._read is not None:
            self._listed = listed
        return listed

    def write(self, writes: Mapping[str, str | None]) -> None:
        """Save `writes` with anything still unsaved. Reads see them even if that fails."""
        stored = {key: self._stored(key) for key in self._unsaved | dict(writes)}
        if self._read:
            self._read = {key: text for key, text in self._read.items() if key not in stored}
        self._listed = None
        self._based_on = stored | self._based_on
        self._unsaved |= writes
        if stored != self._based_on:
            self.trouble = "Another tab has changed the same saves. Download a backup, then reload."
            return
        try:
            self._flush(stored)
        except StorageError as error:
            self.trouble = str(error)
        else:
            self._unsaved, self._based_on, self.trouble = {}, {}, ""
            self.torn = False

    def attempt(self, writes: Mapping[str, str | None]) -> bool:
        """Try to write, and return whether it worked. Writes that fail cleanly do not wait."""
        waiting = dict(self._unsaved), self._based_on
        self.write(writes)
        if self.trouble and not self.torn:
            self._unsaved, self._based_on = waiting
        return not self.trouble

    def _flush(self, stored: Writes) -> None:
        # What shrinks goes first, to make room. Rolling back in reverse then always fits.
        def growth(key: str) -> int:
            return len(self._unsaved[key] or "") - len(stored[key] or "")

        written: list[str] = []
        try:
            for key in sorted(self._unsaved, key=growth):
                if self._unsaved[key] != stored[key]:
                    self._device.put(PREFIX + key, self._unsaved[key])
                    written.append(key)
        except StorageError:
            for key in reversed(written):
                self._take_back(key, stored[key])
            raise

    def _take_back(self, key: str, text: str | None) -> None:
        try:
            self._device.put(PREFIX + key, text)
        except StorageError:
            self.torn = True
            # Or the next try would take our own write for another tab's.
            self._based_on[key] = self._unsaved[key]

    def _stored(self, key: str) -> str | None:
        try:
            text = self._device.get(PREFIX + key)
        except StorageError as error:
            self.trouble = str(error)
            return None
        if self._read is not None:
            self._read[key] = text
        return text
