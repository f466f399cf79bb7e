"""Finding or changing something wherever it is in a character, however deep a game keeps it."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

T = TypeVar("T")


def records(value: object) -> Iterator[object]:
    """`value`, if it is a record, and each record in it."""
    if isinstance(value, tuple):
        for entry in value:
            yield from records(entry)
    elif is_dataclass(value):
        yield value
        for field in fields(value):
            yield from records(getattr(value, field.name))


def rewritten(value: T, change: Callable[[Any], Any]) -> T:
    """`value` with `change` applied to each record in it. What is unchanged is not rebuilt."""
    if isinstance(value, tuple):
        entries = tuple(rewritten(entry, change) for entry in value)
        same = all(new is old for new, old in zip(entries, value, strict=True))
        return value if same else cast(T, entries)
    if not is_dataclass(value):
        return value
    record: Any = value
    held = {field.name: getattr(record, field.name) for field in fields(record)}
    news = {name: new for name, old in held.items() if (new := rewritten(old, change)) is not old}
    return cast(T, change(replace(record, **news) if news else record))
