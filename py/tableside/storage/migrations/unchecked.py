"""Read a document that nothing has checked yet. What is malformed is left for loading."""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]


def field(holder: Any, name: str, kind: type) -> Any:
    """Return the field `name` if it is a `kind`, or else an empty `kind`."""
    value = holder.get(name) if isinstance(holder, dict) else None
    return value if type(value) is kind else kind()


def changed(holder: Document, name: str, change: Callable[[Document], Document]) -> Document:
    """Apply `change` to the record under `name`, or to each in a list there."""
    held = holder.get(name)
    if isinstance(held, dict):
        return {**holder, name: change(held)}
    if isinstance(held, list):
        return {**holder, name: [change(one) if isinstance(one, dict) else one for one in held]}
    return holder
