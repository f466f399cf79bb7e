"""Describe attacks, defences and reserves in terms that every game shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from .damage import Amounts
from .entries import Effect
from .limits import MAX_ENTRIES, Amount, Between, Checked, Count, Most, Sentence


@dataclass(frozen=True, kw_only=True)
class AttackRoll(Checked):
    """One attack roll, and what has come of it."""

    name: Sentence
    face: Annotated[int, Between(0, 20)] = 0  # 0 if it needs no roll
    total: Amount = 0
    missed: bool = False
    critical: bool = False
    answer: Annotated[int | None, Between(-1_000_000, 1_000_000)] = None
    """The total of the target's own roll against it."""
    damage: Annotated[Amounts | None, Most(100), Between(0, 1_000_000)] = None
    """None until it is rolled."""
    rider: Sentence = ""  # what a hit does besides

    @property
    def is_answered(self) -> bool:
        """Tell whether the target's own roll met it. As a stand-in, the defender wins a tie."""
        return self.answer is not None and self.answer >= self.total


AttackRolls = tuple[AttackRoll, ...]


class ArmourClasses(NamedTuple):
    """The totals that an attack must meet."""

    full: int
    touch: int


class AttackOnOffer(NamedTuple):
    """A weapon, or several that are used together."""

    key: str
    name: str
    bonuses: str
    damage: str
    several: bool = False  # a full attack has more than one roll
    why_not: str = ""
    is_ranged: bool = False
    touches: bool = False  # some of it is rolled against touch AC


class Guard(NamedTuple):
    """A roll with which a target meets an attack or a spell."""

    key: str
    name: str
    bonus: int
    softens: bool = False  # success takes something off the hit, and does not avoid it


class ExtraOnOffer(NamedTuple):
    """Describe something that an attack may gain once it is rolled, such as a sneak attack."""

    key: str
    name: str
    dice: str
    is_on: bool


class Call(NamedTuple):
    """Something that only the GM can say of a hit. The usual answer is ""."""

    label: str
    answers: Mapping[str, str]
    """The words for each. If there is just one, it is ticked or not."""


@dataclass(frozen=True, kw_only=True)
class DamageTaken(Checked):
    """What got through to someone, kept so that a spend of points can still change it."""

    taken: Count = 0
    cushioned: Count = 0  # the part that temporary HP took
    fatal: bool = False
    standing: Count = 0  # the HP above 0 that they had before it
    ended: Annotated[tuple[Effect, ...], Most(MAX_ENTRIES)] = ()
    """The effects that it ended, such as sleep."""

    @property
    def cost(self) -> int:
        """Return the HP that it took, counted down to 0."""
        return max(0, min(self.standing, self.taken - self.cushioned))


class Throw(NamedTuple):
    """A total as the whole table sees it."""

    total: int
    face: int = 0  # of its d20, if it has one


class Protections(NamedTuple):
    """The defences that the GM must rule on when someone is hit."""

    bypassable: str = ""  # the name of one that the right weapon ignores
    calls: Sequence[Call] = ()
    spell_resistance: str = ""  # such as "SR 16"


class Reserves(NamedTuple):
    """Hold each pool as it stands and when rested. Magic is PE, or spell slots by their levels."""

    hp: int
    most_hp: int
    magic: int = 0
    most_magic: int = 0  # 0 for someone with nothing to spend it on
    most_uses: int = 0  # daily uses that are spent singly, in a game that weighs them as magic
