"""Ask for totals, as a sheet prints them."""

from tableside.lionheart.facts.terms import Statistic
from tableside.lionheart.sheet import totals

from ..runtime import Typed
from ..widgets import Number, Slashed


class AttackBonus(Slashed):
    """Ask for one bonus, or those of a full attack, as in +13/+8."""

    @property
    def further(self) -> tuple[int, ...]:
        """Return what each attack after the first adds to it."""
        return tuple(bonus - self.value for bonus in self.rest)


def total(
    typed: Typed, name: Statistic, default: int | None = None, placeholder: str = ""
) -> Number:
    """Return the field for one of the sheet's totals."""
    kind = AttackBonus if name == "base attack" else Number
    return kind(typed, totals.LABELS[name], default, placeholder=placeholder)
