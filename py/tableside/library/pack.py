"""Define a pack: things to take into a character, or to put on the table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Self

from tableside.core.entries import Tracker
from tableside.core.game import GAMES, Kind
from tableside.core.limits import Between, Checked, Id, Most, Name, OptionalName, Sentence
from tableside.core.refusal import Refusal
from tableside.core.spelling import plain_name
from tableside.core.words import folded

MOST_ENTRIES = 2000


@dataclass(frozen=True, kw_only=True)
class Entry(Checked):
    """Hold one thing of a pack as plain data, which is built only when it is wanted."""

    id: Id = ""  # lasts through a rename, for the encounters that use it
    game: Name
    kind: Kind
    name: Name
    other_names: Annotated[tuple[Name, ...], Most(20)] = ()
    """What else finds it, in a search or wherever its name is asked for."""
    about: Sentence = ""  # a line for the list
    under: OptionalName = ""
    """The name of the skill that it is used with, since a key means nothing on another sheet."""
    trackers: Annotated[tuple[Tracker, ...], Most(5)] = ()
    """Those that it spends, for a character who lacks them."""
    data: Mapping[str, Any] = field(default_factory=dict)

    def check(self) -> None:
        """Refuse an unknown game."""
        if self.game not in GAMES:
            raise Refusal(f"“{self.game}” is not a game that Tableside knows.")

    @cached_property
    def place(self) -> tuple[str, str, str]:
        """Return the game, kind and folded name, which no two entries of a pack share."""
        return self.game, self.kind, folded(self.name)

    @cached_property
    def plain_names(self) -> frozenset[str]:
        """Return its name and its other names, each as `plain_name` spells it."""
        return frozenset(map(plain_name, (self.name, *self.other_names)))


@dataclass(frozen=True, kw_only=True)
class Pack(Checked):
    """Hold a named and versioned list of entries."""

    id: Id = ""
    name: Name = "My library"
    version: Annotated[int, Between(0, 10**12)] = 0
    about: Sentence = ""
    stand_in: bool = False  # not the game's own
    entries: Annotated[tuple[Entry, ...], Most(MOST_ENTRIES)] = ()

    def check(self) -> None:
        """Refuse two entries of one game, kind and name."""
        seen = set()
        for entry in self.entries:
            if entry.place in seen:
                raise Refusal(f"{self.name} already has the {entry.kind} {entry.name}.")
            seen.add(entry.place)

    def with_entries(self, entries: tuple[Entry, ...]) -> Self:
        """Return the next version of this pack, with these entries."""
        return replace(self, entries=entries, version=self.version + 1)
