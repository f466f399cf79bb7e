"""Lists whose entries keep a key, so a rename or another tab's edit cannot mix them up."""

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
    """A named entry of a list. Its key is 0 until `put` adds it."""

    key: Key = 0
    name: Name
    origin: OptionalName = field(default="", compare=False)  # the pack that it was copied from


class Named(Protocol):
    @property
    def name(self) -> str: ...


K = TypeVar("K", bound=Keyed)
N = TypeVar("N", bound=Named)


class Reference(str):
    """Points at an entry of a character's list. As text, and in a save, it is "item 3"."""

    __slots__ = ()

    @classmethod
    def to(cls, kind: str, key: int) -> Self:
        return cls(f"{kind} {key}")

    @property
    def kind(self) -> str:
        return self.partition(" ")[0]

    @property
    def key(self) -> int:
        """0, which no entry has, if it points at nothing."""
        number = self.partition(" ")[2]
        return int(number) if number.isdecimal() else 0


def get(entries: tuple[K, ...], key: int) -> K | None:
    """Keys rise along a list, unless it was edited by hand, so this seldom has to search."""
    index = bisect_left(entries, key, key=attrgetter("key"))
    if index < len(entries) and entries[index].key == key:
        return entries[index]
    return next((entry for entry in entries if entry.key == key), None) if key else None


def find(entries: tuple[K, ...], key: int) -> K:
    if (entry := get(entries, key)) is None:
        raise Refusal("That is no longer on the sheet.")
    return entry


def highest(entries: tuple[Keyed, ...]) -> int:
    return max((entry.key for entry in entries), default=0)


def edited(entries: tuple[K, ...], key: int, blank: K) -> K:
    """The entry that a form is editing, or `blank` for the key 0 of one that is being added."""
    return find(entries, key) if key else blank


def put(entries: tuple[K, ...], entry: K, retired: int = 0) -> tuple[K, ...]:
    """Replaces the entry with the same key, or adds one whose key is above all, even `retired`."""
    if not entry.key:
        return (*entries, replace(entry, key=max(highest(entries), retired) + 1))
    find(entries, entry.key)
    return tuple(entry if old.key == entry.key else old for old in entries)


def merged(entries: tuple[K, ...], more: Iterable[K]) -> tuple[K, ...]:
    """Both, in the order of their keys. Where they share a key, `more` wins."""
    by_key = {entry.key: entry for entry in (*entries, *more)}
    return tuple(by_key[key] for key in sorted(by_key))


def without(entries: tuple[K, ...], key: int) -> tuple[K, ...]:
    return tuple(entry for entry in entries if entry.key != key)


def refuse_twin(entries: tuple[K, ...], entry: K) -> None:
    if any(old.key != entry.key and folded(old.name) == folded(entry.name) for old in entries):
        raise Refusal(f"{entry.name} is already on the sheet.")


def by_name(entries: Iterable[N]) -> dict[str, N]:
    """Entries under their names, as spelt but for a capital first. The first of a name wins."""
    found: dict[str, N] = {}
    for entry in entries:
        found.setdefault(folded(entry.name), entry)
    return {capital(entry.name): entry for entry in found.values()}


def named(entries: Iterable[N], name: str) -> N | None:
    return next((entry for entry in entries if folded(entry.name) == folded(name)), None)
