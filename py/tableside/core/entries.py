"""Define what a character of any game keeps in lists: effects, trackers and items."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Annotated, Literal, Self, get_args

from .formulas import Formula
from .keyed import Keyed
from .limits import Between, Checked, Count, Id, Most, OptionalName
from .modifiers import Source
from .refusal import Refusal
from .repeat_saves import RepeatSave

Lasts = Literal["rounds", "battle", "days", "until removed", "through their next turn"]
Ailment = Literal["poison", "disease", "paralysis", "sleep", "stun", "fear", "mind-affecting"]
"""A kind of effect to which a creature can be immune."""
Ailments = Annotated[tuple[Ailment, ...], Most(7)]
AILMENTS: tuple[Ailment, ...] = get_args(Ailment)

_LONGEST = 9999


@dataclass(frozen=True, kw_only=True)
class Effect(Keyed, Source):
    """Represent a spell, condition or ability that supplies modifiers for a while."""

    lasts: Lasts = "until removed"
    left: Annotated[int, Between(0, _LONGEST, "The duration")] = 0
    active: bool = True
    days_in_force: Count = 0
    began_on: Id = ""  # whose turn: its rounds end as that turn comes again
    due: bool = False  # waiting for that turn in this round
    elapsed: Count = field(default=0, compare=False)  # of its full duration
    uses: OptionalName = ""
    """The name of a tracker, of which it spends one each round."""
    kept_up_by: Id = field(default="", compare=False)
    """Who pays for it each round, as a bard does. It ends when they stop. See `table/upkeep.py`."""
    is_cast: bool = field(default=False, compare=False)  # even if its spell or potion is now gone
    is_seen: bool = False
    """Whether the players see it on one of the GM's creatures: a condition, or a hero's doing."""
    is_tactic: bool = False  # a way of fighting, which no one who is down can take up
    stops_regeneration: bool = False
    stops_actions: bool = False
    makes_helpless: bool = False
    ends_on_damage: bool = False  # as sleep does
    ends_on_attack: bool = False  # its bearer's own, as invisibility does
    only_the_living: bool = False  # a creature with no Con is immune
    counts_as: Ailments = ()  # whoever is immune to any of these is immune to it
    heals_nightly: bool = False
    """Whether its penalties are damage to an ability, and so shrink by 1 each night."""
    repeat_save: RepeatSave | None = None
    recharges: OptionalName = ""  # the power of this name cannot be used until the effect ends

    def check(self) -> None:
        """Refuse a timed effect that has no duration."""
        if self.is_timed and self.left < 1:
            raise Refusal(f"Say how many {self.lasts} {self.name} lasts.")

    @property
    def in_force(self) -> bool:
        """Tell whether the effect is switched on."""
        return self.active

    @property
    def is_timed(self) -> bool:
        """Tell whether it lasts for a number of rounds or days."""
        return self.lasts in ("rounds", "days")

    @property
    def ends_with_the_battle(self) -> bool:
        """Tell whether it cannot outlast the battle."""
        return self.lasts in ("battle", "through their next turn")

    @property
    def is_passing(self) -> bool:
        """Tell whether it is temporary, like a spell or a condition, and not part of someone."""
        is_a_condition = any(m.amount < 0 and not m.is_racial for m in self.modifiers)
        return self.lasts != "until removed" or bool(self.uses) or is_a_condition or self.acts

    @property
    def acts(self) -> bool:
        """Tell whether it does something to its bearer's turns, or ends by what they do."""
        ends_early = self.ends_on_damage or self.ends_on_attack or self.repeat_save is not None
        return self.stops_actions or self.makes_helpless or ends_early

    @property
    def counts_rounds(self) -> bool:
        """Tell whether each round shortens it or spends from its tracker."""
        return (self.lasts == "rounds" and not self.counts_saves) or bool(self.uses)

    @property
    def counts_saves(self) -> bool:
        """Tell whether its rounds pass only as its saves are made, so that a poison skips none."""
        return self.lasts == "rounds" and bool(self.repeat_save and self.repeat_save.dice)

    @property
    def behaviour(self) -> list[str]:
        """List in words what it does besides its modifiers."""
        facts = {
            "cannot act": self.stops_actions,
            "helpless": self.makes_helpless,
            "ends on damage": self.ends_on_damage,
            "ends with the first attack": self.ends_on_attack,
            "heals 1 a night": self.heals_nightly,
        }
        told = [words for words, holds in facts.items() if holds]
        return [*told, self.repeat_save.written] if self.repeat_save else told

    def shortened(self, by: int) -> Self | None:
        """Return this effect so many rounds or days on, or None if that ends it."""
        if self.left <= by:
            return None
        return replace(self, left=self.left - by, elapsed=self.elapsed + by)

    def rewound(self) -> Self:
        """Return this effect switched off, with its full duration restored."""
        full = min(self.left + self.elapsed, _LONGEST)
        return replace(
            self,
            left=full,
            elapsed=0,
            active=False,
            days_in_force=0,
            began_on="",
            due=False,
            is_cast=False,
            repeat_save=self.repeat_save and replace(self.repeat_save, made=0, is_due=False),
        )


@dataclass(frozen=True, kw_only=True)
class OpenSave(Checked):
    """Hold what a repeated save did, for as long as points can still change its roll."""

    effect: Effect  # as it was before the roll
    is_made: bool = False
    lost: Count = 0  # from an ability
    is_fatal: bool = False


@dataclass(frozen=True, kw_only=True)
class Tracker(Keyed):
    """Count something that is used up, such as rounds of rage or arrows."""

    maximum: Annotated[int, Between(1, 9999, "The most that a tracker holds")]
    left: Annotated[int, Between(0, 9999, "The number left")]
    daily: bool = False  # a new day restores it
    formula: Formula = ""  # which the maximum follows
    level_of: OptionalName = ""  # the class whose level that means, if not the character's
    follows_level: bool = False  # by the game's own rule, in place of a formula

    def check(self) -> None:
        """Refuse to have more left than the maximum."""
        if self.left > self.maximum:
            raise Refusal(
                f"{self.name} holds {self.maximum} at most, so {self.left} cannot be left."
            )

    @property
    def count(self) -> str:
        """Return what is left in words, such as "3 of 5"."""
        return f"{self.left} of {self.maximum}"


@dataclass(frozen=True, kw_only=True)
class Item(Keyed, Source):
    """Represent something owned. Its modifiers hold while it is carried and worn."""

    quantity: Count = 1
    weight: Annotated[Decimal, Between(0, 1_000_000)] = Decimal(0)
    carried: bool = True
    worn: bool = True  # or for a weapon, wielded

    def check(self) -> None:
        """Refuse a weight with more than 6 decimal places."""
        if self.weight != round(self.weight, 6):
            raise Refusal("A weight can have 6 decimal places at most.")

    @property
    def in_force(self) -> bool:
        """Tell whether it is carried and worn, with at least one left."""
        return self.carried and self.worn and self.quantity > 0

    @property
    def can_be_worn(self) -> bool:
        """Tell whether it does anything by being worn or wielded."""
        return bool(self.supplies)

    @property
    def place(self) -> str:
        """Name where it is worn, if only one thing can be worn there."""
        return ""

    def is_in_the_way_of(self, other: Self) -> bool:
        """Tell whether both are worn in one place, which holds only one."""
        are_both_on = self.key != other.key and self.in_force and other.in_force
        return are_both_on and bool(self.place) and self.place == other.place

    def as_treasure(self) -> Self:
        """Return this as it is handed over: carried, until its owner puts it on."""
        return replace(self, carried=True, worn=not self.can_be_worn)

    def unused(self) -> Self:
        """Return this item as a new one of its kind would come."""
        return self
