"""Ask what only the GM can say of a hit, such as how much an incorporeal creature takes."""

from collections.abc import Iterable

import htpy as h

from tableside.core.combat import Call

from ..runtime.scene import Typed
from .choices import Radios, Tick
from .forms import Form


class Rulings(Form):
    """Ask each of the GM's calls, as a tick or a choice. `value` holds the answers."""

    def __init__(
        self, typed: Typed, calls: Iterable[Call], name: str, given: tuple[str, ...] = ()
    ) -> None:
        self.fields: list[Tick | Radios[str]] = []
        answers = []
        for index, (label, options) in enumerate(calls):
            before = next((answer for answer in options if answer in given), "")
            if len(options) == 1:
                self.fields.append(tick := Tick(typed, label, bool(before), name=f"{name} {index}"))
                answers += [*options] if tick.value else []
            else:
                self.fields.append(
                    chips := Radios(typed, label, options, before, name=f"{name} {index}")
                )
                answers.append(chips.value)
        self.value = tuple(filter(None, answers))

    def draw(self) -> h.Node:
        return self.fields
