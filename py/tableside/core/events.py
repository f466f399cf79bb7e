"""What a rule can say has happened to a character.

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
    """Something that happened to the character of the outcome that carries it."""


# Rolls


@dataclass(frozen=True)
class Rolled(Event):
    """A new last roll, which closes the one before it to any spend."""

    roll: "Result"


@dataclass(frozen=True)
class Amended(Event):
    """The last roll `was` changed by points, a DC or a case, and is now `roll`."""

    roll: "Result"
    was: "Result"


# Harm and healing


@dataclass(frozen=True)
class WasHit(Event):
    """One hit, as it was before any defence."""

    hit: "Dealt"


@dataclass(frozen=True)
class HitAmended(Event):
    """A spend has changed damage that was already taken from `cause` into these `hits`."""

    cause: str
    hits: "tuple[Dealt, ...]"


@dataclass(frozen=True)
class Damaged(Event):
    """HP lost to damage, counted down to 0. It is negative if a spend took the damage back."""

    hp: int


@dataclass(frozen=True)
class LateDamage(Event):
    """The damage in this outcome was rolled in a battle that has since ended."""


@dataclass(frozen=True)
class Healed(Event):
    """Healing as it was given, even if that was more than the character had lost."""

    amount: int
    is_temporary: bool = False


@dataclass(frozen=True)
class Fell(Event):
    """The character went down, or with `is_undone` turns out not to have."""

    is_undone: bool = False


@dataclass(frozen=True)
class Died(Event):
    """The character died, or with `is_undone` is alive after all."""

    is_undone: bool = False


@dataclass(frozen=True)
class RolledToStabilise(Event):
    is_stable: bool


@dataclass(frozen=True)
class CheatedDeath(Event):
    """The character lives, by their own points or else by a friend's."""

    by_a_friend: bool = False


@dataclass(frozen=True)
class SavedLife(Event):
    """The character paid to cheat death for the friend who is named."""

    friend: str


# Spending, effects and time


@dataclass(frozen=True)
class Spent(Event):
    """Something used up, or for a negative amount given back because it was marked by mistake.

    Points are LP or SP. Magic is PE, or the level of a slot. An item has a `name`.
    """

    what: Literal["points", "magic", "daily use", "item"]
    amount: int
    name: str = ""


@dataclass(frozen=True)
class EffectStarted(Event):
    key: int  # among the character's effects


@dataclass(frozen=True)
class TimePassed(Event):
    """The clock did something that no one asked for, such as ending an effect or regrowing HP."""


@dataclass(frozen=True)
class Rested(Event):
    """A rest of so many hours, or for None until a new day."""

    hours: int | None = None


# Things of record


@dataclass(frozen=True)
class Gift(Event):
    """Points, coins, an item or a level, given or for a negative amount taken away.

    The fields are those of a `Reward`, the reward that a gift to a copy becomes.
    """

    kind: "RewardKind"
    amount: int
    words: str = ""
    thing: object = None
    was: object = None


@dataclass(frozen=True)
class Retyped(Event):
    """These totals were typed afresh, so they count whatever came with them."""

    totals: tuple[str, ...]
