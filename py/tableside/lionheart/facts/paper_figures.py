"""Define the figures that a GM copies from the paper of a hero with no full sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from tableside.core.damage import Damaging
from tableside.core.limits import Between, Most
from tableside.core.refusal import Refusal

from .terms import MOST_SWINGS, Save


@dataclass(frozen=True, kw_only=True)
class PaperFigures(Damaging):
    """Hold whole totals, as the paper has them. Whatever is missing is asked for, never guessed."""

    ac: Annotated[int | None, Between(-999, 999, "The AC")] = None
    touch: Annotated[int | None, Between(-999, 999, "The touch AC")] = None
    attack: Annotated[tuple[int, ...], Most(MOST_SWINGS), Between(-999, 999, "The attack")] = ()
    """The bonus of each swing in a full attack."""
    saves: Annotated[Mapping[Save, int], Between(-999, 999, "A save")] = field(default_factory=dict)

    def check(self) -> None:
        """Refuse a figure that cannot be used without another."""
        if self.attack and not self.damage:
            raise Refusal("An attack needs its damage, such as 1d8+3.")
        if (self.damage or self.critical) and not self.attack:
            raise Refusal("Damage needs its attack, such as +5.")
        if self.touch is not None and self.ac is None:
            raise Refusal("A touch AC needs the ordinary AC too.")

    def total(self, name: str) -> int | None:
        """Return the total typed for "ac", "touch" or a save, or None if there is none."""
        totals = {"ac": self.ac, "touch": self.touch}
        totals |= {str(save): bonus for save, bonus in self.saves.items()}
        return totals.get(name)


NO_FIGURES = PaperFigures()
