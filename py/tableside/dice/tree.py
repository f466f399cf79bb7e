"""Define the tree that dice text is parsed into."""

import operator
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple


class Selection(NamedTuple):
    """Keep or drop the highest or lowest few dice."""

    keep: bool
    highest: bool
    number: int


class Pool(NamedTuple):
    """Describe dice of one size. They are rerolled, then explode, then are kept or dropped."""

    position: int  # tells equal pools of one expression apart
    size: int
    sides: int
    reroll: int | None = None
    explodes: bool = False
    selections: tuple[Selection, ...] = ()


class Operation(NamedTuple):
    """Join two terms by +, -, * or /."""

    symbol: str
    left: "Term"
    right: "Term"


class Labelled(NamedTuple):
    """Give a term a label, such as a type of damage."""

    label: str
    term: "Term"


Term = int | Pool | Operation | Labelled

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


def walk(term: Term) -> Iterator[Term]:
    """Yield `term` and everything in it, left to right."""
    yield term
    if isinstance(term, Operation):
        yield from walk(term.left)
        yield from walk(term.right)
    elif isinstance(term, Labelled):
        yield from walk(term.term)


def pools(term: Term) -> list[Pool]:
    """Return the pools of dice in a term, left to right."""
    return [part for part in walk(term) if isinstance(part, Pool)]
