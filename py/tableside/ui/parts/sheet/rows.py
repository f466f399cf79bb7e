"""Ask for a list in a form, whose rows can be added and removed."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import htpy as h

from ...runtime import Typed
from ...widgets import Form, Hidden, button, row

R = TypeVar("R", bound=Form)


class Rows(Form, Generic[R]):
    """Hold a form for each row of a list.

    `make` takes a row's id, for its fields' names, and its key, which is 0 for a new row.
    """

    def __init__(
        self,
        typed: Typed,
        noun: str,
        adding: str,
        keys: list[int],
        make: Callable[[str, int], R],
        blanks: int = 0,
    ) -> None:
        self.noun, self.adding = noun, adding
        self.added = Hidden(typed, f"{noun}s added", blanks)
        ids: Mapping[str, int] = {f"{noun} {key}": key for key in keys} | {
            f"new {noun} {n}": 0 for n in range(self.added.value)
        }
        self.gone = {id: Hidden(typed, f"{id} removed", 0) for id in ids}
        self.removed = [key for id, key in ids.items() if key and self.gone[id].value]
        self.rows = {id: make(id, key) for id, key in ids.items() if not self.gone[id].value}

    def draw(self) -> h.Node:
        rows = [
            h.div(".modifier.tight", role="group", aria_label=f"{self.noun.capitalize()} {n}")[
                fields,
                button(f"Remove {self.noun} {n}", self.gone[id].filled_with(1), "plain icon", "x"),
            ]
            for n, (id, fields) in enumerate(self.rows.items(), 1)
        ]
        more = self.added.filled_with(self.added.value + 1)
        return [rows, row(button(self.adding, more, "plain", "plus"))]
