"""Change something wherever it is in a character, however deep a game keeps it."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast

T = TypeVar("T")
_PLAIN = (str, int, type(None))


@cache
def _names(kind: Any) -> tuple[str, ...]:
    return tuple(field.name for field in fields(kind)) if is_dataclass(kind) else ()


def rewritten(value: T, change: Callable[[Any], Any]) -> T:
    """Apply `change` to each record within `value`. What is unchanged is not rebuilt."""
    if isinstance(value, tuple):
        entries = tuple(rewritten(entry, change) for entry in value)
        same = all(new is old for new, old in zip(entries, value, strict=True))
        return value if same else cast(T, entries)
    if not (names := _names(cast(type, type(value)))):
        return value
    record: Any = value
    held = {name: old for name in names if not isinstance(old := getattr(record, name), _PLAIN)}
    news = {name: new for name, old in held.items() if (new := rewritten(old, change)) is not old}
    return cast(T, change(replace(record, **news) if news else record))
