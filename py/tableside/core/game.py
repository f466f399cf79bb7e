"""What the table and the saves need to know of a game."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, Generic, NamedTuple

from tableside.dice import Roller

from .character import C, Character, HouseRules, Outcome
from .combat import Combat
from .refusal import Refusal
from .results import INITIATIVE as INITIATIVE
from .targets import Targets

GAMES = ("lionheart", "lima")
"""Each has its rules in tableside.<name> and its views in tableside.ui.<name>."""


class Game(NamedTuple, Generic[C]):
    character: type[C]
    house_rules: type[HouseRules]
    initiative: Callable[[C, Roller], tuple[Outcome[C], int]]
    rolled_initiative: Callable[[C], int | None]
    """The total of the last roll, if that was for initiative."""
    is_beaten: Callable[[C], bool]
    rest: Callable[[C, int], Outcome[C]]
    """A rest of so many hours, and any morning after."""
    check_bonuses: Callable[[C], dict[str, int]]
    """Everything that a group check could ask of this character, by name."""
    check: Callable[[C, str, int | None, Roller], tuple[Outcome[C], int]]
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
    is_decisive: Callable[[C, str], bool] = lambda character, name: False
    """Whether a natural 20 or 1 settles this check, whatever its total."""
    combat: Callable[[], Combat[C]] | None = None
    """Imports what settles attacks at the table, which no sheet needs."""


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
    if (combat := game_of(character).combat) is None:
        raise Refusal(f"{character.name}’s game has no attacks at the table.")
    return combat()
