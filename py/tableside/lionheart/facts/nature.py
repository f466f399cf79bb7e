"""Define what a creature has by nature: its protection, and its special attacks."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from tableside.core.entries import Ailments, Effect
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
from tableside.core.powers import Aim
from tableside.core.refusal import Refusal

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
    immune_to_ailments: Ailments = ()
    vulnerabilities: Kinds = ()
    hardness: Annotated[int, Between(0, 999, "Hardness")] = 0
    spell_resistance: Annotated[int, Between(0, 999, "Spell resistance")] = 0
    fast_healing: Annotated[int, Between(0, 999, "Fast healing")] = 0
    regeneration: Annotated[int, Between(0, 999, "Regeneration")] = 0
    stopped_by: Kinds = ()
    """What stops regeneration: types of damage, and things such as silver."""
    lifeless: bool = False  # it has no Con score
    undead: bool = False  # positive energy harms it, and negative energy heals it
    swarm: bool = False
    incorporeal: bool = False

    def check(self) -> None:
        """Refuse a type of damage whose name cannot be stored."""
        _ = self.supplies  # a modifier checks the name of its type
        for kind in (*self.immunities, *self.vulnerabilities, *self.stopped_by):
            Text(80)("A type of damage", kind)

    def is_immune_to(self, effect: Effect) -> bool:
        """Tell whether an effect cannot take hold of them."""
        is_proof = any(ailment in self.immune_to_ailments for ailment in effect.counts_as)
        return is_proof or (effect.only_the_living and self.lifeless)

    def own_modifiers(self) -> Iterable[Modifier]:
        """Yield the damage reduction and the resistances as modifiers."""
        yield Modifier("damage reduction", self.reduction)
        for kind, amount in self.resistances.items():
            yield Modifier("resistance", amount, only=kind)


@dataclass(frozen=True, kw_only=True)
class Special(Checked):
    """Describe a special attack. With no DC and no aim, it is dice that a hit may add."""

    name: Name
    dice: DiceText = ""
    dc: Difficulty = None
    uses: OptionalName = ""  # a tracker
    aim: Aim | None = None
    """Whom it reaches, and its test. See `aimed` for one that has only a DC."""
    heals: bool = False  # its dice are healing, not damage
    effect: Effect | None = None
    bonus: Annotated[int, Between(-999, 999, "The bonus")] = 0
    """What it adds to its user's CMB for a manoeuvre, or to their bonus for an attack."""

    def check(self) -> None:
        """Refuse dice that a hit may add, if there are none."""
        if not (self.dice or self.is_power):
            raise Refusal(f"{self.name} needs damage, such as 6d6 cold.")

    @property
    def is_power(self) -> bool:
        """Tell whether it is used by itself, and is not dice that a hit may add."""
        return self.dc is not None or self.aim is not None

    @property
    def aimed(self) -> Aim:
        """Return its own aim, or else that of an area with a Reflex save for half."""
        return self.aim or Aim(reach="several", test="half", save="Reflex")

    def as_an_area(self) -> Self:
        """Return it as formats 1 to 3 held it, where all that had a DC was an area with a save."""
        if self.dc is None:
            return replace(self, aim=None)
        aim = self.aimed
        return replace(self, aim=Aim(reach="several", test=aim.test, save=aim.save or "Will"))


@dataclass(frozen=True, kw_only=True)
class Unplayed(Checked):
    """Name something in a creature's stat block whose result is left to the GM."""

    name: Name
    kind: Literal["spell", "special", "rider", "disease"]
    has_dc: bool = False
