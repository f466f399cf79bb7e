"""Describe a power: a spell, class power, potion, special attack or trap, in any game."""

from dataclasses import dataclass
from typing import Annotated, Literal

from .character import Effect
from .formulas import Formula, GrowingDice
from .limits import Between, Bonus, Checked, DiceText, Difficulty, Name, OptionalName, Prose

Reach = Literal["user", "one", "several"]
Side = Literal["friends", "foes"]
Test = Literal["none", "attack", "touch", "manoeuvre", "half", "negates", "partial"]
"""What decides whether a power lands.

Its user rolls an "attack" against AC, a "touch" against touch AC, or a "manoeuvre" against CMD.
Or else each target saves. Any save avoids the effect. It also avoids "half" of the damage, or all
of it if it "negates", or none of it if it is "partial".
"""
Energy = Literal["none", "positive", "negative"]
"""Positive energy heals the living and harms the undead. Negative energy does the reverse."""

ATTACKS: tuple[Test, ...] = ("attack", "touch", "manoeuvre")
SAVES: tuple[Test, ...] = ("half", "negates", "partial")


@dataclass(frozen=True, kw_only=True)
class Aim(Checked):
    """Say whom a power reaches, and how it is tested."""

    reach: Reach = "one"
    side: Side = "foes"
    test: Test = "none"
    save: OptionalName = ""  # such as "Will". With none, it is the usual one of the target's game
    is_melee: bool = False  # its attack is made by hand, and not at range
    rays: Formula = ""
    """How many attacks it makes, each of which deals its dice. With no formula, it makes one."""
    most_hit_dice: Annotated[int, Between(0, 999, "The most Hit Dice")] = 0
    """The Hit Dice that it can take in all, the weakest first. 0 is no limit."""
    energy: Energy = "none"
    """With an energy, only those whom it harms are tested."""
    rounds: GrowingDice = ""
    """How long its effect lasts, such as "1d4+1" or "{level}", in place of its own time."""
    recharge: DiceText = ""  # the rounds until it can be used again, such as 1d4

    @property
    def is_attack(self) -> bool:
        """Tell whether its user rolls to land it."""
        return self.test in ATTACKS

    @property
    def has_save(self) -> bool:
        """Tell whether its targets roll to avoid it."""
        return self.test in SAVES


def usual_aim(*, harms: bool, heals: bool, has_save: bool, has_effect: bool) -> Aim:
    """Return the aim of a power that does not give one, from what it does."""
    if harms:
        return Aim(reach="several", test="half") if has_save else Aim()
    if heals:
        return Aim(side="friends")
    if has_effect:
        return Aim(reach="user", side="friends")
    return Aim(test="negates") if has_save else Aim(reach="user", side="friends")


@dataclass(frozen=True, kw_only=True)
class Power(Checked):
    """Hold a power with every number worked out, as `Game.powers` gives it.

    A trap, or what a GM types on the spot, is a power with no key and no price.
    """

    name: Name
    aim: Aim = Aim()
    dc: Difficulty = None  # of the save against it
    bonus: Bonus = 0  # on its attack or manoeuvre
    damage: DiceText = ""
    healing: DiceText = ""
    effect: Effect | None = None
    caster_level: Annotated[int, Between(0, 999)] = 0  # 0 if no spell resistance can stop it

    key: OptionalName = ""  # a `Reference` to it on its owner's sheet, such as "spell 3"
    uses: int | None = None  # those that are left, or None if it is at will
    price: OptionalName = ""  # such as "level 2 slot" or "5 PE"
    text: Prose = ""
    why_not: Prose = ""
