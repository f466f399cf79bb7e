"""Hold what an encounter has besides a fight: its checks and its trap."""

from dataclasses import dataclass, field

from tableside.core.entries import Effect
from tableside.core.limits import Bonus, Checked, DiceText, Difficulty, Name
from tableside.core.powers import Aim, Power
from tableside.core.refusal import Refusal
from tableside.core.words import number


@dataclass(frozen=True, kw_only=True)
class Check(Checked):
    """Name a check that the GM means to ask for, with its DC if it has one."""

    name: Name
    dc: Difficulty = None

    @property
    def told(self) -> str:
        """Write it as an adventure does, such as "Perception DC 15"."""
        return self.name if self.dc is None else f"{self.name} DC {number(self.dc)}"


@dataclass(frozen=True, kw_only=True)
class Trap(Checked):
    """Hold a trap: an attack or a save, and the damage or the effect that follows."""

    name: Name
    game: Name  # whose saves and effects it names
    aim: Aim = field(default_factory=Aim)
    bonus: Bonus = 0
    dc: Difficulty = None
    damage: DiceText = ""
    effect: Effect | None = None

    def check(self) -> None:
        """Refuse a trap that does nothing, or a save with no DC."""
        if not (self.damage or self.effect):
            raise Refusal("Give the trap some damage or an effect.")
        if self.aim.has_save and self.dc is None:
            raise Refusal("The trap’s save needs a DC.")

    @property
    def power(self) -> Power:
        """Return it as a power that has no owner and no price."""
        return Power(
            name=self.name,
            aim=self.aim,
            bonus=self.bonus,
            dc=self.dc,
            damage=self.damage,
            effect=self.effect,
        )
