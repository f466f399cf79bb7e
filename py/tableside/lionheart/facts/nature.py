"""What a creature has by nature: its protection, and its special attacks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from tableside.core.limits import Between, Checked, Most, Name, OptionalName, Text
from tableside.core.modifiers import Modifier, Source


@dataclass(frozen=True, kw_only=True)
class Protection(Source):
    """A character's own damage reduction, resistances and immunities."""

    name: Name = "Own"
    reduction: Annotated[int, Between(0, 999, "Damage reduction")] = 0
    bypassed_by: OptionalName = ""
    resistances: Annotated[Mapping[str, int], Most(20), Between(0, 999, "A resistance")] = field(
        default_factory=dict
    )
    immunities: Annotated[tuple[str, ...], Most(20)] = ()

    def check(self) -> None:
        _ = self.supplies  # a modifier checks the name of its type
        for kind in self.immunities:
            Text(80)("An immunity", kind)

    def own_modifiers(self) -> Iterable[Modifier]:
        yield Modifier("damage reduction", self.reduction)
        for kind, amount in self.resistances.items():
            yield Modifier("resistance", amount, only=kind)


@dataclass(frozen=True, kw_only=True)
class Special(Checked):
    """A special attack, such as a breath weapon."""

    name: Name
