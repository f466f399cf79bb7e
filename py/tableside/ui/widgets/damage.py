"""A field for damage, which shows how it is being read."""

from collections.abc import Iterable

import htpy as h

from tableside.core.damage import Damaging, spans
from tableside.core.refusal import Refusal
from tableside.core.words import listed, number
from tableside.dice import DiceError

from ..runtime.scene import Typed
from .fields import Code


class Damage(Code):
    """A game with its own types of damage overrides `notation` and `type_called`."""

    least = 1
    example, advice = "1d8+5/19-20 plus 1d6 fire", "As a stat block has it."

    def __init__(
        self, typed: Typed, label: str, saved: Damaging | None = None, name: str = ""
    ) -> None:
        written = saved.written_damage if saved else ""
        super().__init__(typed, label, written, name=name, placeholder=self.example)

    @property
    def read(self) -> Damaging:
        return Damaging(damage=self.notation())

    def notation(self) -> str:
        return self.value

    def type_called(self, label: str) -> str:
        return label or "weapon damage"

    def draw(self) -> h.Node:
        self.hint = self.advice if self.is_blank else self._split()
        return super().draw()

    def _range(self, ends: Iterable[int]) -> str:
        return " to ".join(map(number, sorted({max(self.least, end) for end in ends})))

    def _split(self) -> str:
        try:
            read = self.read
            types = [
                f"{self._range(ends)} {self.type_called(label)}"
                for label, ends in spans(read.damage).items()
            ]
        except (Refusal, DiceError) as refusal:
            return str(refusal)
        return f"Deals {listed(types)}" + (f", critical {read.critical}." if read.critical else ".")
