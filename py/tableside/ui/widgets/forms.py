"""Define a form, which is declared once: its view draws it, and its handler reads it.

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
    """Hold one field or many. It can stand anywhere in HTML."""

    @abstractmethod
    def draw(self) -> h.Node:
        """Draw the fields, as they are filled in so far."""

    def __html__(self) -> str:
        return str(h.fragment[self.draw()])


class Field(Form):
    """Hold what is typed in one field, or else its default.

    `name` is needed only where one form has two fields with the same label.
    """

    def __init__(self, typed: Typed, label: str, default: str, name: str = "") -> None:
        self.label, self.name, self.default = label, name or label, default
        self.is_touched = self.name in typed
        self.text = typed.get(self.name, default)

    def filled_with(self, value: object) -> Control:
        """Return a control that puts `value` in this field."""
        return on(fill, self.name, str(value))


@adjustment
def fill(tap: Tap, name: str, text: str) -> None:
    """Put a text in a field of whatever is in front."""
    tap.session.front[name] = text


class Hidden(Field):
    """Hold a number that only buttons set, such as how many rows are shown."""

    def __init__(self, typed: Typed, name: str, default: int) -> None:
        super().__init__(typed, name, str(default))
        self.value = int(self.text) if self.text.isdecimal() else default

    def draw(self) -> h.Node:
        return None


class Fold(Hidden):
    """Keep seldom-used `fields` one tap away. Whatever they hold is never out of sight."""

    def __init__(self, typed: Typed, name: str, fields: Iterable[Field], *, filled: bool = False):
        super().__init__(typed, name, 0)
        self.fields = list(fields)
        self.is_open = filled or bool(self.value) or any(f.is_touched for f in self.fields)

    def switch(self) -> Control:
        """Return a control that opens the fold, or that closes it and empties its fields."""
        names = (self.name, *(field.name for field in self.fields))
        return on(clear, names) if self.is_open else self.filled_with(1)


@adjustment
def clear(tap: Tap, names: tuple[str, ...]) -> None:
    """Put fields of whatever is in front back to their defaults."""
    for name in names:
        tap.session.front.pop(name, None)


def group(label: str, *children: h.Node) -> h.Element:
    """Draw a row of fields or buttons under one label."""
    return h.fieldset[h.legend[label], h.div(".row")[children]]


def grid(*children: h.Node) -> h.Element:
    """Lay fields out in as many columns as fit."""
    return h.div(".fields")[children]
