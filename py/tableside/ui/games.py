"""How a game's views plug in: all that the shared screens know of them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar, get_args

import htpy as h

from tableside.core.character import C, Character, HouseRules, Outcome, Role
from tableside.core.game import GAMES, Kind
from tableside.library.pack import Entry
from tableside.table.costs import Grade

from .runtime import Control, Scene, Tap, Typed
from .widgets import Form

H = TypeVar("H", bound=HouseRules)

SIDES: tuple[Role, ...] = get_args(Role)[:0:-1]
"""What an NPC can be, the usual first."""


class Topic(NamedTuple):
    """A section of the rules reference.

    A paragraph that starts "Ruling:", "Stand-in:" or "House rule:" is marked as one.
    """

    slug: str
    title: str
    paragraphs: Sequence[str]
    table: Sequence[Sequence[str]] = ()
    also: str = ""
    """Words that players search for, and that its text does not use."""


class Glance(NamedTuple):
    """A combatant, as far as one row of the turn order has room."""

    figures: tuple[tuple[str, str], ...]
    """The game's own resource and a defense, each a short name and a number."""
    hp: int
    maximum: int
    states: tuple[str, ...]
    """Such as "dying". Effects are added to these."""
    hit: Control
    """Opens the dialog for damage."""


class Editor(NamedTuple):
    """The fields of one thing in the library, and a way to read it from them."""

    fields: h.Node
    read: Callable[[], Any]


class HouseRulesForm(Form, Generic[H]):
    @abstractmethod
    def rules(self) -> H: ...


class NpcForm(Form):
    @abstractmethod
    def make(self, tap: Tap, name: str, role: Role) -> Outcome[Character]: ...


class GameViews(ABC, Generic[C, H]):
    title: str
    blurb: str
    credit: str
    tabs: Sequence[str]
    """The titles of the sheet's own tabs. The first is the one that opens."""
    damage_types: Mapping[str, str]
    """The game's word for each type, by the name that games share."""
    kinds: Sequence[str] = ()
    """The usual kinds of modifier, in a game where they matter."""
    initiative: str
    """How it is rolled, as in "d20 + the Dex modifier"."""
    kind_titles: Mapping[Kind, str] = MappingProxyType({})
    """The game's own word for a kind of thing in the library, where it has one."""

    @abstractmethod
    def topics(self) -> Sequence[Topic]: ...

    @abstractmethod
    def samples(self) -> Sequence[C]: ...

    @abstractmethod
    def begin(self) -> Control: ...

    @abstractmethod
    def copy_from_paper(self) -> Control: ...

    @abstractmethod
    def builder(self, draft: C, scene: Scene) -> h.Node: ...

    @abstractmethod
    def tab(self, title: str, character: C, scene: Scene) -> h.Node: ...

    @abstractmethod
    def printout(self, character: C) -> h.Node: ...

    @abstractmethod
    def summary(self, character: C) -> str: ...

    @abstractmethod
    def gauges(self, character: C) -> h.Node: ...

    @abstractmethod
    def names_of(self, character: C, one: str) -> Sequence[str]:
        """What a modifier could single out: each "weapon", say, as `Target.one` has it."""

    @abstractmethod
    def house_rules_form(self, typed: Typed, rules: H) -> HouseRulesForm[H]: ...

    @abstractmethod
    def npc_form(self, scene: Scene) -> NpcForm: ...

    @abstractmethod
    def glance(self, character: C) -> Glance: ...

    @abstractmethod
    def defenses(self, character: C) -> Sequence[str]:
        """What the GM may need beyond a `Glance`, points to spend included."""

    @abstractmethod
    def card_buttons(self, character: C) -> h.Node: ...

    @abstractmethod
    def gm_calls(self, character: C) -> h.Node: ...

    @abstractmethod
    def editor(
        self, typed: Typed, holder: C, kind: Kind, key: int, sort: Any, model: Any = None
    ) -> Editor:
        """For the thing with `key` on a sheet, or for 0 a new one, which starts as any `model`.

        A creature is its own holder.
        """

    @abstractmethod
    def holder(self, scene: Scene, kind: Kind, entry: Entry | None) -> C:
        """Someone to edit an entry on, or to make a new one on."""

    @abstractmethod
    def stat_lines(self, creature: C) -> Sequence[tuple[str, str]]:
        """A creature's numbers, under their titles."""

    def library_tools(self, kind: Kind) -> h.Node:
        """Other ways in to the library."""
        return None

    def rescue(self, character: C) -> Control | None:
        """A dialog to open for someone who has just died, if points can still save them."""
        return None

    def rescue_offers(self, character: C, scene: Scene) -> h.Node:
        """The buttons of that dialog, for one that is about several."""
        return None

    def battle_award(self, earners: Sequence[C], grade: Grade | None, cost: str) -> h.Node:
        """The offer of an award for the battle that has just ended."""
        return None

    def evening_dues(self, scene: Scene) -> h.Node:
        """What the heroes have earned as an evening ends, and a way to add to it."""
        return None

    def refuse_unpaid_dues(self, scene: Scene) -> None:
        """Refuses to end an evening while an award is typed there, and not yet given."""
        return

    def tabs_of(self, character: C) -> Sequence[str]:
        return self.tabs

    def table_tools(self) -> h.Node:
        return None

    def card_note(self, awarded: int) -> str:
        """Words for what a character has been awarded this evening."""
        return ""


@cache
def views(game: str) -> GameViews[Character, HouseRules]:
    found: GameViews[Character, HouseRules] = import_module(f"{__package__}.{game}.views").VIEWS
    return found


def titles() -> dict[str, str]:
    return {game: views(game).title for game in GAMES}
