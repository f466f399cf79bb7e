"""Add up numbers that can say where they came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from .limits import Between, Checked, DiceText, OptionalName, Sentence, Text
from .words import signed


@dataclass(frozen=True)
class Part(Checked):
    """Hold one contribution to a number. One that lost stays, uncounted, with a note saying why."""

    label: Sentence
    amount: Annotated[int, Between(-(10**12), 10**12)]
    note: Sentence = ""
    counted: bool = True
    kind: Annotated[str | None, Text(80)] = field(default=None, compare=False, repr=False)
    """Set, if only to "", on a part that a modifier gave, so that a roll can be stacked again."""
    case: OptionalName = field(default="", compare=False, repr=False)
    awaits_case: bool = field(default=False, compare=False, repr=False)
    """The player has not said that its case holds."""

    dice: DiceText = field(default="", repr=False)
    """Damage dice that it adds beside its amount."""

    @property
    def shown(self) -> str:
        """Return what it adds as text, such as "+2" or "+1d6"."""
        return added(self.amount, self.dice)

    def __str__(self) -> str:
        return f"{self.label} {self.shown}" + (f", {self.note}" if self.note else "")


class Explained(NamedTuple):
    """Represent a value, the parts behind it, and any `working` that leads from them to it."""

    value: int
    parts: tuple[Part, ...]
    working: str = ""

    def __str__(self) -> str:
        return "; ".join([*map(str, self.parts), *filter(None, [self.working])])


def added(amount: int, dice: str) -> str:
    """Write an amount with any dice, such as "+2", "+3d6" or "+1d6+2"."""
    if not dice:
        return signed(amount)
    return f"+{dice}{signed(amount)}" if amount else f"+{dice}"


def total(parts: Iterable[Part], floor: int | None = None) -> Explained:
    """Add up the parts that count. If `floor` raises the total, that becomes a part too."""
    parts = tuple(parts)
    value = sum(part.amount for part in parts if part.counted)
    if floor is not None and value < floor:
        return Explained(floor, (*parts, Part(f"Never below {floor}", floor - value)))
    return Explained(value, parts)
