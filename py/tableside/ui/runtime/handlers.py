"""Mark, find and run the functions behind controls.

`on` is checked against a handler's own parameters. Arguments travel as JSON, so they are text,
numbers, flags, None, or tuples of those.
"""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from inspect import Parameter, Signature, signature
from typing import Concatenate, Generic, Literal, ParamSpec, cast

from htpy import Node

from tableside import dice
from tableside.core.character import C, Character, Outcome
from tableside.core.keyed import Reference

from .controls import Control
from .scene import DiceWanted, Scene, Tap

P = ParamSpec("P")
_PACKAGE = "tableside.ui."


class Handler(Generic[P]):
    """Hold a marked function, under the name by which controls call it."""

    def __init__(
        self,
        function: Callable[..., object],
        kind: Literal["dialog", "action", "adjustment"],
        *,
        takes_character: bool = False,
        quiet: bool = False,
        returns: bool = False,
    ) -> None:
        self.name = f"{function.__module__.removeprefix(_PACKAGE)}.{function.__name__}"
        self.function, self.kind = function, kind
        self.takes_character, self.quiet, self.returns = takes_character, quiet, returns
        _HANDLERS[self.name] = self

    @cached_property
    def takes(self) -> Signature:
        """Return the parameters that a control fills."""
        given = 2 if self.takes_character else 1
        return Signature(list(signature(self.function).parameters.values())[given:])

    def arguments(self, control: Control) -> dict[str, object]:
        """Return a control's arguments by name.

        It raises TypeError if the control was made for another version of the handler.
        """
        bound = self.takes.bind(**dict(control.arguments)).arguments
        return {name: _typed(self.takes.parameters[name], value) for name, value in bound.items()}


_HANDLERS: dict[str, Handler[...]] = {}


def on(handler: Handler[P], /, *arguments: P.args, **named: P.kwargs) -> Control:
    """Make the control that calls `handler` with these arguments."""
    unnamed = zip(handler.takes.parameters, arguments, strict=False) if arguments else ()
    return Control(handler.name, (*unnamed, *named.items()))


def dialog(view: Callable[Concatenate[Scene, P], Node]) -> Handler[P]:
    """Mark a view that a tap opens in front of the screen."""
    return Handler(view, "dialog")


def detour(view: Callable[Concatenate[Scene, P], Node]) -> Handler[P]:
    """Mark a dialog that, as it closes, returns to the one that it was opened from."""
    return Handler(view, "dialog", returns=True)


def character_dialog(view: Callable[Concatenate[C, Scene, P], Node]) -> Handler[P]:
    """Mark a dialog about one character, who is handed to it as they are to a move."""
    return Handler(view, "dialog", takes_character=True)


def action(function: Callable[Concatenate[Tap, P], None]) -> Handler[P]:
    """Mark something done, which closes the dialog that it is in."""
    return Handler(function, "action")


def adjustment(function: Callable[Concatenate[Tap, P], None]) -> Handler[P]:
    """Mark something that leaves its dialog open, such as a key of a keypad."""
    return Handler(function, "adjustment")


def move(rule: Callable[Concatenate[C, Tap, P], Outcome[C]]) -> Handler[P]:
    """Mark an action that runs a rule on one character. Its outcome is saved and announced."""
    return Handler(rule, "action", takes_character=True)


def quiet_move(rule: Callable[Concatenate[C, Tap, P], Outcome[C]]) -> Handler[P]:
    """Mark a move that needs no toast on the sheet, which shows its result."""
    return Handler(rule, "action", takes_character=True, quiet=True)


def adjusting_move(rule: Callable[Concatenate[C, Tap, P], Outcome[C]]) -> Handler[P]:
    """Mark a quiet move that leaves its dialog open, such as buying a point."""
    return Handler(rule, "adjustment", takes_character=True, quiet=True)


def find(name: str) -> Handler[...]:
    """Return the handler of that name, loading its module if need be, as after a reload."""
    if name not in _HANDLERS:
        module, _, function = name.rpartition(".")
        getattr(import_module(_PACKAGE + module), function, None)
    return _HANDLERS[name]


def draw(control: Control, scene: Scene) -> Node:
    """Draw the dialog that a control opens."""
    handler = find(control.name)
    if handler.kind != "dialog":
        raise TypeError(f"{control.name} is not a dialog.")
    given = (scene.character(Character), scene) if handler.takes_character else (scene,)
    return cast(Node, handler.function(*given, **handler.arguments(control)))


def run(control: Control, tap: Tap) -> None:
    """Run a handler. If it needs real dice, it waits as a question and is run again."""
    handler, session = find(control.name), tap.session
    if handler.kind == "dialog":
        behind = session.dialog, session.dialog_fields
        tap.open(control)
        if handler.returns:
            session.behind = behind
        return
    faces = list(tap.dice.unused) if isinstance(tap.dice, dice.Given) else []
    opened, arguments = session.dialog_fields, handler.arguments(control)
    try:
        if handler.takes_character:
            outcome = handler.function(tap.character(Character), tap, **arguments)
            assert isinstance(outcome, Outcome)
            tap.commit(outcome, quietly=handler.quiet)
        else:
            handler.function(tap, **arguments)
    except dice.FacesNeeded as need:
        waiting = control.about(tap.who)
        wanted = need.count, need.sides, need.whose, need.purpose
        session.ask(DiceWanted(waiting, tap.typed, faces, *wanted))
        return
    if faces or tap.has_thrown:
        session.feel("roll")
    if session.question and session.question.control.name == control.name:
        session.question = None
    if handler.kind == "action" and session.dialog_fields is opened:
        tap.close()


def _typed(parameter: Parameter, value: object) -> object:
    """Make an argument a `Reference` again, if JSON has left it as plain text."""
    return Reference(value) if parameter.annotation is Reference else value
