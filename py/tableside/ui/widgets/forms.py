"""A form is declared once: its view draws it, and its handler reads the same fields.

A field that the player has not touched reads as its default. Defaults come from what is saved at
that moment, so a form saves only what was changed in it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable

import htpy as h

from ..runtime.controls import Control
from ..runtime.handlers import adjustment, on
from ..runtime.scene import Tap, Typed


class Form(ABC):
    """One field or many. It can stand anywhere in HTML."""

    @abstractmethod
    def draw(self) -> h.Node: ...

    def __html__(self) -> str:
        return str(h.fragment[self.draw()])


class Field(Form):
    """`name` is needed only where one form has two fields with the same label."""

    def __init__(self, typed: Typed, label: str, default: str, name: str = "") -> None:
        self.label, self.name, self.default = label, name or label, default
        self.is_touched = self.name in typed
        self.text = typed.get(self.name, default)

    def filled_with(self, value: object) -> Control:
        return on(fill, self.name, str(value))


@adjustment
def fill(tap: Tap, name: str, text: str) -> None:
    tap.session.front[name] = text


class Hidden(Field):
    """A number that only buttons set, such as how many rows are shown."""

    def __init__(self, typed: Typed, name: str, default: int) -> None:
        super().__init__(typed, name, str(default))
        self.value = int(self.text) if self.text.isdecimal() else default

    def draw(self) -> h.Node:
        return None


class Fold(Hidden):
    """Keeps seldom-used `fields` one tap away. Whatever they hold is never out of sight."""

    def __init__(self, typed: Typed, name: str, fields: Iterable[Field], *, filled: bool = False):
        super().__init__(typed, name, 0)
        self.fields = list(fields)
        self.is_open = filled or bool(self.value) or any(f.is_touched for f in self.fields)

    def switch(self) -> Control:
        """Closing it empties them."""
        names = (self.name, *(field.name for field in self.fields))
        return on(clear, names) if self.is_open else self.filled_with(1)


@adjustment
def clear(tap: Tap, names: tuple[str, ...]) -> None:
    for name in names:
        tap.session.front.pop(name, None)


def group(label: str, *children: h.Node) -> h.Element:
    return h.fieldset[h.legend[label], h.div(".row")[children]]


def grid(*children: h.Node) -> h.Element:
    return h.div(".fields")[children]
