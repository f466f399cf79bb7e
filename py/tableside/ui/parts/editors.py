"""What the library needs from each game's forms."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol

import htpy as h

from tableside.content.pack import Entry, Kind
from tableside.core.character import Character

from ..runtime import Scene, Typed


class Editor(NamedTuple):
    """The fields of one thing, and a way to read it from them."""

    fields: h.Node
    read: Callable[[], Any]


class Editors(Protocol):
    """What a game's `catalogue` module of views offers."""

    TITLES: dict[Kind, str]
    """The game's own word for a kind, where it has one."""

    def editor(
        self, typed: Typed, holder: Any, kind: Kind, key: int, sort: Any, model: Any = None
    ) -> Editor:
        """For the thing with `key` on a sheet, or for 0 a new one, which starts as any `model`.

        A creature is its own holder.
        """

    def holder(self, scene: Scene, kind: Kind, entry: Entry | None) -> Any:
        """Someone to edit an entry on, or to make a new one on."""

    def card(self, creature: Any) -> Sequence[tuple[str, str]]:
        """A creature's numbers, under their titles."""

    def tools(self, kind: Kind) -> h.Node:
        """Other ways in to the library."""


def of(game: str) -> Editors:
    found: Editors = import_module(f"tableside.ui.{game}.catalogue")
    return found


def card(creature: Character) -> h.Element:
    lines = of(creature.game).card(creature)
    return h.dl(".block")[[[h.dt[title], h.dd[text]] for title, text in lines if text]]
