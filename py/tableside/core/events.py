"""Define the events by which a rule says what has happened to a character.

An `Outcome` carries these beside its sentence. They are not stored: `tableside.commit` reads them
once, for the journal, a fight's cost, rewards, rescues and what to tell a player.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from .copies import RewardKind
    from .damage import Dealt
    from .results import Result


class Event:
    """Report something that happened to the character of the outcome that carries it."""


# Rolls


@dataclass(frozen=True)
class Rolled(Event):
    """Report a new last roll, which closes the one before it to any spend."""

    roll: "Result"


@dataclass(frozen=True)
class Amended(Event):
    """Report that points, a DC or a case changed the last roll from `was` to `roll`."""

    roll: "Result"
    was: "Result"


# Harm and healing


@dataclass(frozen=True)
class WasHit(Event):
    """Report one hit, as it was before any defence."""

    hit: "Dealt"


@dataclass(frozen=True)
class HitAmended(Event):
    """Report that a spend changed the damage already taken from `cause` into these `hits`."""

    cause: str
    hits: "tuple[Dealt, ...]"


@dataclass(frozen=True)
class Damaged(Event):
    """Report HP lost to damage, counted down to 0. It is negative if a spend took damage back."""

    hp: int


@dataclass(frozen=True)
class LateDamage(Event):
    """Report that this outcome's damage was rolled in a battle that has since ended."""


@dataclass(frozen=True)
class Healed(Event):
    """Report healing as it was given, even if that was more than the character had lost."""

    amount: int
    is_temporary: bool = False


@dataclass(frozen=True)
class Fell(Event):
    """Report that the character went down, or with `is_undone` turns out not to have."""

    is_undone: bool = False


@dataclass(frozen=True)
class Died(Event):
    """Report that the character died, or with `is_undone` is alive after all."""

    is_undone: bool = False


@dataclass(frozen=True)
class Stabilised(Event):
    """Report that someone else has stopped a dying character from losing HP."""


@dataclass(frozen=True)
class RolledToStabilise(Event):
    """Report a dying character's roll to stabilise."""

    is_stable: bool


@dataclass(frozen=True)
class CheatedDeath(Event):
    """Report that the character lives, by their own points or else by a friend's."""

    by_a_friend: bool = False


@dataclass(frozen=True)
class SavedLife(Event):
    """Report that the character paid to cheat death for the friend who is named."""

    friend: str


# Spending, effects and time


@dataclass(frozen=True)
class Spent(Event):
    """Report something used up, or for a negative amount given back after a mistake.

    Points are LP or SP. Magic is PE, or the level of a slot. An item has a `name`.
    """

    what: Literal["points", "magic", "daily use", "item"]
    amount: int
    name: str = ""


@dataclass(frozen=True)
class EffectStarted(Event):
    """Report that an effect has started or been switched on."""

    key: int  # among the character's effects


@dataclass(frozen=True)
class EffectEnded(Event):
    """Report that a save has ended the effect with this name."""

    name: str


@dataclass(frozen=True)
class SaveDue(Event):
    """Report that the character must now save against an effect."""

    key: int  # among the character's effects


@dataclass(frozen=True)
class AbilityDamaged(Event):
    """Report damage to an ability. It is negative if a spend took damage back."""

    ability: str
    amount: int


@dataclass(frozen=True)
class TimePassed(Event):
    """Report that time did something unasked, such as ending an effect or regrowing HP."""


@dataclass(frozen=True)
class Rested(Event):
    """Report a rest of so many hours, or for None until a new day."""

    hours: int | None = None


# Things of record


@dataclass(frozen=True)
class Gift(Event):
    """Report points, coins, an item or a level as given, or for a negative amount taken away.

    The fields are those of `Reward`, which a gift to a copy becomes.
    """

    kind: "RewardKind"
    amount: int
    words: str = ""
    thing: object = None
    was: object = None


@dataclass(frozen=True)
class Retyped(Event):
    """Report that these totals were typed afresh, so they count whatever came with them."""

    totals: tuple[str, ...]
