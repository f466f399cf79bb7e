"""Defines what a creature has by nature: its protection, and its special attacks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated

from tableside.core.limits import (
    Between,
    Checked,
    DiceText,
    Difficulty,
    Most,
    Name,
    OptionalName,
    Text,
)
from tableside.core.modifiers import Modifier, Source
from tableside.core.refusal import Refusal

from .terms import Save

Kinds = Annotated[tuple[str, ...], Most(20)]


@dataclass(frozen=True, kw_only=True)
class Protection(Source):
    """Hold all of a character's own that changes what a hit does to their HP."""

    name: Name = "Own"
    reduction: Annotated[int, Between(0, 999, "Damage reduction")] = 0
    bypassed_by: OptionalName = ""
    resistances: Annotated[Mapping[str, int], Most(20), Between(0, 999, "A resistance")] = field(
        default_factory=dict
    )
    immunities: Kinds = ()
    vulnerabilities: Kinds = ()
    hardness: Annotated[int, Between(0, 999, "Hardness")] = 0
    spell_resistance: Annotated[int, Between(0, 999, "Spell resistance")] = 0
    fast_healing: Annotated[int, Between(0, 999, "Fast healing")] = 0
    regeneration: Annotated[int, Between(0, 999, "Regeneration")] = 0
    stopped_by: Kinds = ()
    """What stops regeneration: types of damage, and things such as silver."""
    lifeless: bool = False  # it has no Con score
    swarm: bool = False
    incorporeal: bool = False

    def check(self) -> None:
        """Refuse a type of damage whose name cannot be stored."""
        _ = self.supplies  # a modifier checks the name of its type
        for kind in (*self.immunities, *self.vulnerabilities, *self.stopped_by):
            Text(80)("A type of damage", kind)

    def own_modifiers(self) -> Iterable[Modifier]:
        """Yield the damage reduction and the resistances as modifiers."""
        yield Modifier("damage reduction", self.reduction)
        for kind, amount in self.resistances.items():
            yield Modifier("resistance", amount, only=kind)


@dataclass(frozen=True, kw_only=True)
class Special(Checked):
    """Describe an area attack with a DC, or else dice that a hit may add."""

    name: Name
    dice: DiceText
    dc: Difficulty = None
    save: Save = "Reflex"
    negates: bool = False  # a save avoids all of it, and not half
    uses: OptionalName = ""  # a tracker

    def check(self) -> None:
        """Refuse a special attack with no damage."""
        if not self.dice:
            raise Refusal(f"{self.name} needs damage, such as 6d6 cold.")
