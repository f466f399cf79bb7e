"""Edit lists whose entries keep a key, so that a rename or another tab cannot mix them up."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Protocol, Self, TypeVar

from .limits import Checked, Key, Name, OptionalName
from .refusal import Refusal
from .words import capital, folded


@dataclass(frozen=True, kw_only=True)
class Keyed(Checked):
    """Represent a named entry of a list. Its key is 0 until `put` adds it."""

    key: Key = 0
    name: Name
    origin: OptionalName = field(default="", compare=False)  # the pack that it was copied from


class Named(Protocol):
    """Stand for anything that has a name."""

    @property
    def name(self) -> str:
        """Return the name."""


K = TypeVar("K", bound=Keyed)
N = TypeVar("N", bound=Named)


class Reference(str):
    """Point at an entry of a character's list. As text, and in a save, it is "item 3"."""

    __slots__ = ()

    @classmethod
    def to(cls, kind: str, key: int) -> Self:
        """Make a reference to the entry of a `kind`, such as "item", with `key`."""
        return cls(f"{kind} {key}")

    @property
    def kind(self) -> str:
        """Return the kind of entry, such as "item"."""
        return self.partition(" ")[0]

    @property
    def key(self) -> int:
        """Return the entry's key, or 0, which no entry has, if this points at nothing."""
        number = self.partition(" ")[2]
        return int(number) if number.isdecimal() else 0


def get(entries: tuple[K, ...], key: int) -> K | None:
    """Return the entry with `key`, or None.

    Keys rise along a list, unless it was edited by hand, so this seldom has to search.
    """
    index = bisect_left(entries, key, key=attrgetter("key"))
    if index < len(entries) and entries[index].key == key:
        return entries[index]
    return next((entry for entry in entries if entry.key == key), None) if key else None


def find(entries: tuple[K, ...], key: int) -> K:
    """Return the entry with `key`, or refuse."""
    if (entry := get(entries, key)) is None:
        raise Refusal("That is no longer on the sheet.")
    return entry


def highest(entries: tuple[Keyed, ...]) -> int:
    """Return the highest key in a list, or 0."""
    return max((entry.key for entry in entries), default=0)


def edited(entries: tuple[K, ...], key: int, blank: K) -> K:
    """Return the entry that a form is editing, or `blank` for the key 0 of a new one."""
    return find(entries, key) if key else blank


def put(entries: tuple[K, ...], entry: K, retired: int = 0) -> tuple[K, ...]:
    """Replace the entry with the same key, or add one whose key is above all, even `retired`."""
    if not entry.key:
        return (*entries, replace(entry, key=max(highest(entries), retired) + 1))
    find(entries, entry.key)
    return tuple(entry if old.key == entry.key else old for old in entries)


def merged(entries: tuple[K, ...], more: Iterable[K]) -> tuple[K, ...]:
    """Join two lists in the order of their keys. Where they share a key, `more` wins."""
    by_key = {entry.key: entry for entry in (*entries, *more)}
    return tuple(by_key[key] for key in sorted(by_key))


def without(entries: tuple[K, ...], key: int) -> tuple[K, ...]:
    """Return the list without the entry that has `key`."""
    return tuple(entry for entry in entries if entry.key != key)


def refuse_twin(entries: tuple[K, ...], entry: K) -> None:
    """Refuse if another entry already has this one's name."""
    if any(old.key != entry.key and folded(old.name) == folded(entry.name) for old in entries):
        raise Refusal(f"{entry.name} is already on the sheet.")


def by_name(entries: Iterable[N]) -> dict[str, N]:
    """Index entries by name, with a capital first letter. The first of a name wins."""
    found: dict[str, N] = {}
    for entry in entries:
        found.setdefault(folded(entry.name), entry)
    return {capital(entry.name): entry for entry in found.values()}


def named(entries: Iterable[N], name: str) -> N | None:
    """Return the first entry with this name, ignoring case and spacing, or None."""
    return next((entry for entry in entries if folded(entry.name) == folded(name)), None)
