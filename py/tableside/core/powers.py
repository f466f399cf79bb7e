"""Describe a power: a spell, class power, potion, special attack or trap, in any game."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, Self

from .combat import AttackRoll
from .damage import Amounts, without_labels, written_as_one
from .entries import Effect
from .formulas import Formula, GrowingDice
from .limits import (
    Between,
    Bonus,
    Checked,
    Count,
    DiceText,
    Difficulty,
    Most,
    Name,
    OptionalName,
    Prose,
)
from .words import number, signed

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
_ATTACK_WORDS = {"attack": "attack", "touch": "touch", "manoeuvre": "CMB"}
_SAVE_WORDS = {"half": "for half", "negates": "negates", "partial": "partial"}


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
    effect_on_user: bool = False  # its effect starts on its user, whomever its dice reach
    stabilises: bool = False  # the dying whom it reaches stop losing HP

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
        if has_save:
            return Aim(reach="several", test="half", effect_on_user=has_effect)
        return Aim(effect_on_user=has_effect)
    if heals:
        return Aim(side="friends", effect_on_user=has_effect)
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
    is_magic: bool = False  # so that spell resistance can stop it
    is_potion: bool = False  # it reaches its owner, who may give it to one friend instead

    key: OptionalName = ""  # a `Reference` to it on its owner's sheet, such as "spell 3"
    uses: int | None = None  # those that are left, or None if it is at will
    price: OptionalName = ""  # such as "level 2 slot" or "5 PE"
    own_roll: OptionalName = ""  # what its user must roll for it to work, such as "+7 for DC 12"
    weapon: OptionalName = ""  # if it is offered only by a hit with the weapon of this name
    verb: OptionalName = "Use"
    text: Prose = ""
    why_not: Prose = ""

    def with_dc(self, dc: int | None) -> Self:
        """Return it with another DC. If it had no test, a save now halves or avoids it."""
        if dc is None or self.aim.test != "none":
            return replace(self, dc=dc)
        test: Test = "half" if self.damage else "negates"
        return replace(self, dc=dc, aim=replace(self.aim, test=test))

    @property
    def written_dice(self) -> str:
        """Return its dice in words, such as "6d6 fire" or "heals 1d8+3"."""
        healing = self.healing and f"heals {without_labels(self.healing)}"
        return ", ".join(filter(None, [written_as_one(self.damage), healing]))

    @property
    def written_test(self) -> str:
        """Return its test in words, such as "Reflex DC 16 for half" or "2 rays, touch +5"."""
        aim, bonus = self.aim, signed(self.bonus)
        if aim.is_attack:
            rays = f"{aim.rays} rays, " if aim.rays not in ("", "1") else ""
            return f"{rays}{_ATTACK_WORDS[aim.test]} {bonus}"
        if self.dc is None:
            return ""
        save = f"{aim.save} DC {number(self.dc)}".strip()
        return f"{save} {_SAVE_WORDS.get(aim.test, '')}".strip()

    @property
    def usual_test(self) -> str:
        """Return `written_test`, unless it is a cure's, which is only for those it harms."""
        return "" if self.healing and self.aim.energy != "none" else self.written_test

    @property
    def facts(self) -> list[str]:
        """Return what a tile says of it, but for its price and its uses."""
        return [*filter(None, [self.own_roll, self.written_dice, self.usual_test])]


class Terms(NamedTuple):
    """Hold what a player has set on their sheet for their next roll."""

    boost: int = 0  # the points that they spend on it first
    dc: int | None = None  # or for an attack, the AC
    stat: str = ""  # in place of the usual one


@dataclass(frozen=True, kw_only=True)
class PowerRoll(Checked):
    """Hold what the dice of a power's user have come to."""

    damage: Annotated[Amounts, Most(100), Between(0, 1_000_000)] = field(default_factory=dict)
    healing: Count = 0
    attacks: Annotated[tuple[AttackRoll, ...], Most(1000)] = ()
    """Its attack rolls, each with its own damage."""
    has_failed: bool = False  # the roll for it to work at all has turned out to fail
