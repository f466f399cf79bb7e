"""Define `GameViews`, the one class through which a game's views plug in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar, get_args

import htpy as h

from tableside.core.character import C, Character, HouseRules, Outcome, Role
from tableside.core.game import GAMES, Kind
from tableside.core.powers import Power, Terms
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
    """The fields of a game's house rules."""

    @abstractmethod
    def rules(self) -> H:
        """Read the house rules from the fields."""


class NpcForm(Form):
    """The fields of an NPC's numbers."""

    @abstractmethod
    def make(self, tap: Tap, name: str, role: Role) -> Outcome[Character]:
        """Make the NPC that the fields describe."""


class GameViews(ABC, Generic[C, H]):
    """A game's views, as the shared screens use them. It is the other half of `core.game.Game`.

    A new game gives the attributes that have no value, and the abstract methods.
    """

    # About the game

    title: str
    blurb: str
    """One sentence that introduces it."""
    credit: str
    """One sentence on where its rules come from."""
    has_save_dcs: bool = False
    """Whether its powers can have a DC for their targets to save against."""
    initiative: str
    """How initiative is rolled, as in "d20 + the Dex modifier"."""
    damage_types: Mapping[str, str] = MappingProxyType({"physical": "Physical"})
    """The game's word for each type of damage, by the name that games share."""

    def topics(self) -> Sequence[Topic]:
        """List the sections of its rules reference."""
        return ()

    def samples(self) -> Sequence[C]:
        """Make its members of the sample party. The first is the one for a newcomer to open."""
        return ()

    def trial_foes(self) -> Sequence[tuple[C, int]]:
        """Make the creatures whom the samples meet in "Try a fight", with how many of each."""
        return ()

    idea: str = ""
    """One sentence on the game's own idea, true of any attack that one of its heroes rolls."""

    # Making a character

    @abstractmethod
    def begin(self) -> Control:
        """Return the control that starts a new character."""

    def copy_from_paper(self) -> Control:
        """Return the control that starts a character who is copied from a paper sheet."""
        return self.begin()

    @abstractmethod
    def builder(self, draft: C, scene: Scene) -> h.Node:
        """Draw the screen for a character who is not yet finished."""

    @abstractmethod
    def npc_form(self, scene: Scene) -> NpcForm:
        """Make the form for an NPC's numbers."""

    @abstractmethod
    def house_rules_form(self, typed: Typed, rules: H) -> HouseRulesForm[H]:
        """Make the form for the rulings that a table can switch."""

    # The sheet

    modifier_kinds: Sequence[str] = ()
    """The usual kinds of modifier, in a game where they matter."""

    @abstractmethod
    def summary(self, character: C) -> str:
        """Describe a character in the line under their name."""

    @abstractmethod
    def gauges(self, character: C) -> h.Node:
        """Draw their HP and other pools."""

    def tabs(self, character: C) -> Sequence[str]:
        """List the titles of their sheet's own tabs. The first is the one that opens."""
        return ("Play",)

    @abstractmethod
    def tab(self, title: str, character: C, scene: Scene) -> h.Node:
        """Draw one of their `tabs`."""

    @abstractmethod
    def printout(self, character: C) -> h.Node:
        """Draw their sheet for paper."""

    def names_of(self, character: C, one: str) -> Sequence[str]:
        """List what a modifier could single out: each "weapon", say, as `Target.one` has it."""
        return ()

    def terms(self, fields: Typed, character: C, power: Power) -> Terms:
        """Read from their sheet's `fields` what they have set for a power's roll."""
        return Terms()

    def forget_terms(self, tap: Tap, character: C, power: Power) -> None:
        """Clear those `terms` that were for one roll, now that it is made."""
        return

    def rescue(self, character: C) -> Control | None:
        """Return the dialog to open for someone who has just died, if points can save them."""
        return None

    def rescue_offers(self, character: C, scene: Scene) -> h.Node:
        """Draw the buttons of that dialog, for one that is about several people."""
        return None

    # The GM's table

    @abstractmethod
    def glance(self, character: C) -> Glance:
        """Return what their row in the turn order shows."""

    def defenses(self, character: C) -> Sequence[str]:
        """List what the GM may need beyond a `Glance`, points to spend included."""
        return ()

    def card_buttons(self, character: C) -> h.Node:
        """Draw the buttons of their card at the table, such as those for damage and healing."""
        return None

    def figures_form(self, ids: Sequence[str]) -> Control | None:
        """Return the dialog that asks for what these heroes keep on paper, if the game has one."""
        return None

    def gm_calls(self, character: C) -> h.Node:
        """Draw the buttons for what only a GM can decide about them."""
        return None

    def table_tools(self) -> h.Node:
        """Draw what this game adds to the table's tools."""
        return None

    # Awards

    def card_note(self, awarded: int) -> str:
        """Word what a character has been awarded this evening."""
        return ""

    def battle_award(self, earners: Sequence[C], grade: Grade | None, cost: str) -> h.Node:
        """Draw the offer of an award for the battle that has just ended."""
        return None

    def evening_dues(self, scene: Scene) -> h.Node:
        """Draw what the heroes have earned as an evening ends, and a way to add to it."""
        return None

    def refuse_unpaid_dues(self, scene: Scene) -> None:
        """Refuse to end an evening while an award is typed there, and not yet given."""
        return

    # The library

    kind_titles: Mapping[Kind, str] = MappingProxyType({})
    """The game's own word for a kind of thing in the library, where it has one."""

    @abstractmethod
    def editor(
        self, typed: Typed, holder: C, kind: Kind, key: int, sort: Any, model: Any = None
    ) -> Editor:
        """Make the editor of the thing with `key` on a sheet, or for 0 of a new one like `model`.

        A creature is its own holder.
        """

    @abstractmethod
    def holder(self, scene: Scene, kind: Kind, entry: Entry | None) -> C:
        """Make someone to edit an entry on, or to make a new one on."""

    def stat_lines(self, creature: C) -> Sequence[tuple[str, str]]:
        """List a creature's numbers, under their titles."""
        return ()

    def library_tools(self, kind: Kind) -> h.Node:
        """Draw any other way to add this kind of thing to the library."""
        return None


@cache
def views(game: str) -> GameViews[Character, HouseRules]:
    """Return the views of the game with this name, which are imported when first needed."""
    found: GameViews[Character, HouseRules] = import_module(f"{__package__}.{game}.views").VIEWS
    return found


def titles() -> dict[str, str]:
    """Return each game's title, by its name."""
    return {game: views(game).title for game in GAMES}
