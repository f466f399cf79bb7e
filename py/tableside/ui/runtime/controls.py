"""Ties a control in the HTML to the Python function behind it."""

import json
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any, Literal, NamedTuple

from htpy import Node

from tableside.core.character import Character, Outcome

from .scene import Scene, Tap

Action = Callable[[Tap], None]
View = Callable[[Scene], Node]
Move = Callable[[Any, Tap], Outcome[Character]]


class Handler(NamedTuple):
    kind: Literal["action", "adjustment", "dialog"]
    function: Callable[[Any], Any]


class Control(NamedTuple):
    """A handler, and the fields that a tap hands to it."""

    name: str
    arguments: tuple[tuple[str, str], ...]
    repeats: bool = False
    """Whether every quick tap counts. On any other control, a double tap acts once."""

    @property
    def attributes(self) -> dict[str, str | None]:
        arguments = json.dumps(dict(self.arguments)) if self.arguments else None
        repeats = "" if self.repeats else None
        return {"data-do": self.name, "data-with": arguments, "data-repeats": repeats}

    def repeating(self) -> "Control":
        return self._replace(repeats=True)


_HANDLERS: dict[str, Handler] = {}


def on(function: Callable[..., object], /, **arguments: object) -> Control:
    return Control(_name(function), tuple((key, str(value)) for key, value in arguments.items()))


def handler(name: str) -> Handler:
    """Imports the handler's module if need be, as after a reload with a dialog open."""
    if name not in _HANDLERS:
        import_module(f"{__package__}.{name.rpartition('.')[0]}")
    return _HANDLERS[name]


def action(function: Action) -> Action:
    """Something done once: it closes its dialog."""
    _HANDLERS[_name(function)] = Handler("action", function)
    return function


def adjustment(function: Action) -> Action:
    """Something tapped several times running, such as a keypad. Its dialog stays open."""
    _HANDLERS[_name(function)] = Handler("adjustment", function)
    return function


def dialog(function: View) -> View:
    """A view that a tap opens, with the control's arguments as its first fields."""
    _HANDLERS[_name(function)] = Handler("dialog", function)
    return function


def move(function: Move) -> Action:
    """An action that runs a rule on one character and saves the outcome."""
    return action(_applying(function, quietly=False))


def roll(function: Move) -> Action:
    """A move whose result the sheet itself shows."""
    return action(_applying(function, quietly=True))


def step(function: Move) -> Action:
    """A move that is tapped several times running, such as buying a point."""
    return adjustment(_applying(function, quietly=True))


def _applying(function: Move, *, quietly: bool) -> Action:
    @wraps(function)
    def applied(tap: Tap) -> None:
        tap.apply(function(tap.character(Character), tap))
        if quietly:
            tap.hush_on_sheet()

    return applied


def _name(function: Callable[..., object]) -> str:
    return f"{function.__module__.removeprefix('tableside.ui.')}.{function.__name__}"
