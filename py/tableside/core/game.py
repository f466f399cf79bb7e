"""How a game plugs in: all that the table, the library and the saves know of it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from tableside.dice import Roller

from .character import C, Character, Effect, HouseRules, Outcome
from .combat import Combat
from .copies import Reward, RewardKind, Thing
from .refusal import Refusal
from .reserves import Reserves
from .targets import Targets

if TYPE_CHECKING:
    from .spends import Spend

T = TypeVar("T")

GAMES = ("lionheart", "lima")
"""Each has its rules in tableside.<name> and its views in tableside.ui.<name>."""


Build = Callable[[Any, type[Any], str], Any]
"""Makes a record of some type from its plain data, as the save format does."""

Figures = Mapping[str, int]
"""Totals, under names that only their game need understand."""


class Paper(NamedTuple, Generic[C]):
    """Totals that were typed from a paper sheet."""

    shown: Callable[[C], Mapping[str, str]]
    """Every number on the sheet, under its label."""
    typed: Callable[[C], Figures]
    """Each total that has a typed part, as the sheet shows it."""
    standing: Callable[[C, Figures], C]
    """Moves the typed parts until the totals are those given."""
    finish: Callable[[C], Outcome[C]]
    """Ends the copying."""


class Codec(Protocol):
    """The save format, in which a reward carries an item or a level."""

    def to_data(self, value: object) -> Thing: ...
    def from_data(self, data: Any, kind: type[T], path: str) -> T: ...


class CopyRules(NamedTuple, Generic[C]):
    """What a game says about copies of its characters."""

    takes: Mapping[RewardKind, Callable[[C, Reward, Codec], Outcome[C]]]
    """The rule behind each kind of reward but items and coins."""
    item: type[Any]
    put: Callable[[C, Any], Outcome[C]]
    record: Callable[[C], object]
    """What no fight changes, so that a GM who changed it meant it to last."""
    figures: Callable[[C], Mapping[str, object]]
    """The numbers that a GM wants to hear have changed."""


class EveningRules(NamedTuple, Generic[C]):
    """What a game says about an evening's fights and levels."""

    magic: str
    """What its casters use up, such as "PE"."""
    reserves: Callable[[C], Reserves]
    grant_level: Callable[[C], Outcome[C]] | None = None


class Game(NamedTuple, Generic[C]):
    """Its larger parts are behind calls, so that each loads only when it is needed."""

    character: type[C]
    house_rules: type[HouseRules]
    points: str
    """What can still change a roll, such as "LP"."""
    combat: Callable[[], Combat[C]]
    copies: Callable[[], CopyRules[C]]
    paper: Callable[[], Paper[C]]
    evening: Callable[[], EveningRules[C]]
    catalogue: Callable[[], object]
    """Gives a `library.catalogue.Catalogue`, which is built on this module."""
    initiative: Callable[[C, Roller], tuple[Outcome[C], int]]
    rolled_initiative: Callable[[C], int | None]
    """The total of the last roll, if that was for initiative."""
    is_beaten: Callable[[C], bool]
    rest: Callable[[C, int], Outcome[C]]
    """A rest of so many hours, and any morning after."""
    check_bonuses: Callable[[C], dict[str, int]]
    """Everything that a group check could ask of this character, by name."""
    check: Callable[[C, str, int | None, Roller], tuple[Outcome[C], int]]
    spends: Callable[[C], Sequence["Spend"]]
    """Every way to change the last roll with points, allowed or not."""
    is_dead: Callable[[C], bool] = lambda character: False
    untrained: Callable[[C, str], str] = lambda character, name: name
    """The check that stands in for one of this character's, for someone who lacks it."""
    reminder: Callable[[C], str] = lambda character: ""
    """What this character must not forget as their turn comes."""
    targets: Targets = Targets({})
    warnings: Callable[[C], list[str]] = lambda character: []
    """The rules that a character breaks. They open all the same."""
    settle: Callable[[C], C] = lambda character: character
    """Draws the consequences of a changed score."""
    vitals: Callable[[C], str] = lambda character: ""
    burden: Callable[[C], str] = lambda character: ""
    """What their load makes of a character, such as "encumbered"."""
    award: Callable[[C, int, str], Outcome[C]] | None = None
    """Gives so many points for a reason, in a game that has awards."""
    can_be_spared: Callable[[C], bool] = lambda character: False
    """Whether points can cheat this character's death."""
    has_coins: bool = True
    """In its own text. Otherwise they are a stand-in."""
    is_decisive: Callable[[C, str], bool] = lambda character, name: False
    """Whether a natural 20 or 1 settles this check, whatever its total."""
    with_todays_figures: Callable[[C, Build], C] = lambda character, build: character
    """Corrects the stand-in figures of a character from an earlier format."""
    refuse_to_start: Callable[[C, Effect], None] = lambda character, effect: None
    """Refuses an effect that this character is in no state to begin."""


@cache
def game(name: str) -> Game[Character]:
    """Imports a game when it is first needed, which keeps start-up short."""
    if name not in GAMES:
        raise Refusal(f"“{name[:40]}” is not a game that Tableside knows.")
    found: Game[Character] = import_module(f"tableside.{name}").GAME
    return found


def game_of(character: C) -> Game[C]:
    found: Game[Any] = game(character.game)
    return found


def combat_of(character: C) -> Combat[C]:
    return game_of(character).combat()
