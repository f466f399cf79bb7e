"""What the table and the saves need to know of a game."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from tableside.dice import Roller

from .character import Character, Outcome
from .refusal import Refusal

GAMES = ("lionheart", "lima")
"""Each has its rules in tableside.<name> and its views in tableside.ui.<name>."""

INITIATIVE = "Initiative"


class Game(NamedTuple):
    character: type[Character]
    house_rules: type[Any]
    initiative: Callable[[Any, Roller], tuple[Outcome[Character], int]]
    rolled_initiative: Callable[[Any], int | None]
    """The total of the last roll, if that was for initiative."""
    is_beaten: Callable[[Any], bool]
    take_hit: Callable[[Any, dict[str, int]], Outcome[Character]]
    """Takes amounts by type of damage."""
    rest: Callable[[Any, int], Outcome[Character]]
    """A night of so many hours, and the morning after."""
    check_bonuses: Callable[[Any], dict[str, int]]
    """Everything that a group check could ask of this character, by name."""
    check: Callable[[Any, str, int | None, Roller], tuple[Outcome[Character], int]]
    untrained: Callable[[Any, str], str] = lambda character, name: name
    """The check that stands in for one of this character's, for someone who lacks it."""
    reminder: Callable[[Any], str] = lambda character: ""
    """What this character must not forget as their turn comes."""


def game(name: str) -> Game:
    """Imports a game when it is first needed, which keeps start-up short."""
    if name not in GAMES:
        raise Refusal(f"“{name[:40]}” is not a game that Tableside knows.")
    found: Game = import_module(f"tableside.{name}").GAME
    return found
