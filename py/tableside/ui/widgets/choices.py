"""Define the fields that are chosen or ticked."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

import htpy as h

from tableside.core.refusal import Refusal
from tableside.core.words import capital

from ..runtime.scene import Typed
from .forms import Field, group

T = TypeVar("T")


class Select(Field, Generic[T]):
    """Ask for one of `options`, which map each value to its words.

    It starts at `default`, or else at the first.
    """

    def __init__(
        self,
        typed: Typed,
        label: str,
        options: Mapping[T, str] | Iterable[T],
        default: T | None = None,
        *,
        name: str = "",
    ) -> None:
        super().__init__(typed, label, str(default), name)
        named = options if isinstance(options, Mapping) else {o: capital(str(o)) for o in options}
        self.options: Mapping[T, str] = named
        by_text = {str(value): value for value in named}
        self.value: T = by_text.get(self.text, by_text.get(self.default, next(iter(named))))

    def draw(self) -> h.Node:
        items = [
            h.option(value=str(value), selected=value == self.value)[words]
            for value, words in self.options.items()
        ]
        return h.div(".field")[h.label[h.span[self.label], h.select(name=self.name)[items]]]


class Radios(Select[T]):
    """Ask for one of a few options, all in view as chips."""

    def draw(self) -> h.Node:
        chips = [
            h.label(".chip")[
                h.input(type="radio", name=self.name, value=str(value), checked=self._is_on(value)),
                words,
            ]
            for value, words in self.options.items()
        ]
        return group(self.label, chips)

    def _is_on(self, value: T) -> bool:
        return value == self.value


class Question(Radios[T]):
    """Ask for a choice that has no right default. Nothing is chosen until the player says."""

    @property
    def answer(self) -> T:
        """Return what was chosen, or refuse if nothing was."""
        if not self._is_on(self.value):
            raise Refusal(f"Choose first: {self.label}")
        return self.value

    def _is_on(self, value: T) -> bool:
        return str(value) == self.text


class Tick(Field):
    """Ask for yes or no, with a checkbox."""

    def __init__(self, typed: Typed, label: str, default: bool = False, *, name: str = "") -> None:
        super().__init__(typed, label, "on" if default else "", name)
        self.value = bool(self.text)

    def draw(self) -> h.Node:
        box = h.input(type="checkbox", name=self.name, checked=self.value)
        return h.label(".chip")[box, h.span[self.label]]
