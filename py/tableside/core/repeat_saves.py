"""Define the save that an effect asks of its bearer each turn, as a hold or a poison does."""

from dataclasses import dataclass
from typing import Annotated

from .limits import Between, Checked, Count, DiceText, Difficulty, Name, OptionalName
from .refusal import Refusal
from .words import number


@dataclass(frozen=True, kw_only=True)
class RepeatSave(Checked):
    """Describe a save that comes again as each of its bearer's turns begins."""

    save: Name
    dc: Difficulty = None
    """None stands for the DC of the power that starts the effect."""
    cure: Annotated[int, Between(0, 9, "The saves that end it")] = 1
    """How many saves in a row end the effect. With 0, none does."""
    dice: DiceText = ""
    """The damage to `ability` on each failure, such as "1d2"."""
    ability: OptionalName = ""
    is_once: bool = False
    """Whether only the first damage is dealt, as by a draining touch, so that nothing lasts."""
    made: Count = 0  # in a row, so far
    is_due: bool = False  # their turn has begun, and it is yet to be rolled

    def check(self) -> None:
        """Refuse damage to no ability, and an ability with no damage."""
        if bool(self.dice) != bool(self.ability):
            raise Refusal("Damage to an ability needs both its dice and the ability.")

    def is_cured_by(self, made: int) -> bool:
        """Tell whether so many saves in a row end the effect."""
        return 0 < self.cure <= made

    @property
    def against(self) -> str:
        """Return the save and its DC, such as "Will DC 15"."""
        return self.save if self.dc is None else f"{self.save} DC {number(self.dc)}"

    @property
    def written(self) -> str:
        """Describe it, as in "Fortitude DC 15 each turn or 1d2 Str; a save ends it"."""
        if self.is_once:
            return f"{self.dice} {self.ability}"
        harm = f" or {self.dice} {self.ability}" if self.dice else ""
        cures = {0: "", 1: "; a save ends it"}.get(self.cure, f"; {self.cure} in a row end it")
        return f"{self.against} each turn{harm}{cures}"
