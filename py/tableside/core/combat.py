"""What the table needs from a game to settle an attack or an area spell, even across games."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Generic, NamedTuple

from tableside.dice import Roller

from .character import C, Outcome
from .damage import Amounts, Dealt, Taking
from .limits import Amount, Between, Checked, Count, Most, Sentence

if TYPE_CHECKING:
    from .fighters import Fighter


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
    extras: Annotated[tuple[int, ...], Most(50)] = ()
    """The key of each `ExtraOnOffer` that was added to it."""
    added: Annotated[Amounts | None, Most(100), Between(0, 1_000_000)] = None
    """What those came to."""

    @property
    def whole(self) -> Amounts | None:
        """Its damage, with any that was added."""
        if self.damage is None or not self.added:
            return self.damage
        return dict(Counter(self.damage) + Counter(self.added))

    @property
    def is_answered(self) -> bool:
        """A stand-in: the defender wins a tie."""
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


class Guard(NamedTuple):
    """A roll with which a target meets an attack or a spell."""

    key: str
    name: str
    bonus: int
    softens: bool = False  # success takes something off the hit, and does not avoid it


class SpellOnOffer(NamedTuple):
    """A spell or ability that is ready to use."""

    key: int
    name: str
    facts: str  # its cost, dice and DC, in a few words
    damage: str = ""  # its dice, if it hurts
    dc: int | None = None  # of the save against it
    text: str = ""
    why_not: str = ""
    heals: bool = False
    save: str = ""  # which, if it says
    negates: bool = False  # a save avoids all of it
    is_magic: bool = True  # so that it can be resisted


class ExtraOnOffer(NamedTuple):
    """Dice that a hit may add, such as a sneak attack's."""

    key: int
    name: str
    dice: str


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

    @property
    def cost(self) -> int:
        """Return the HP that it took, counted down to 0."""
        return max(0, min(self.standing, self.taken - self.cushioned))


class Throw(NamedTuple):
    """A total as the whole table sees it."""

    total: int
    face: int = 0  # of its d20, if it has one


class Combat(ABC, Generic[C]):
    """A game defends with `armour`, or else with `guards`."""

    saves: Sequence[str]
    """The checks that can halve an area's damage, the usual one first."""

    def evades(self, character: C, save: str) -> bool:
        """Tell whether making this save avoids all of what would be halved."""
        return False

    @abstractmethod
    def attacks(self, character: C) -> Sequence[AttackOnOffer]: ...

    @abstractmethod
    def attack(
        self, character: C, key: str, full: bool, armour: ArmourClasses | None, roller: Roller
    ) -> tuple[Sequence[Outcome[C]], AttackRolls]: ...

    @abstractmethod
    def aim(
        self, character: C, rolls: AttackRolls, armour: ArmourClasses, roller: Roller
    ) -> tuple[Outcome[C], AttackRolls]:
        """Judges the last attack, which was rolled with no target."""

    @abstractmethod
    def follow(self, character: C, rolls: AttackRolls) -> AttackRolls:
        """The strokes of the last attack, after points have changed a roll of it."""

    def damage(self, character: C, key: str, roller: Roller) -> tuple[Outcome[C], Amounts]:
        """Rolls for one stroke, in a game that leaves damage until the hit is sure."""
        return Outcome(character, ""), {}

    def armour(self, character: C) -> ArmourClasses | None:
        return None

    def guards(self, character: C) -> Sequence[Guard]:
        return ()

    def reactions(self, character: C) -> Sequence[Guard]:
        """The rolls that someone else's turn most often asks for."""
        return self.guards(character)

    @abstractmethod
    def react(self, character: C, key: str, against: int | None, roller: Roller) -> Outcome[C]:
        """Rolls one of `guards` or `reactions`, which becomes the last roll."""

    def bypassable(self, character: C) -> str:
        """The name of any protection that the right weapon ignores."""
        return ""

    def calls(self, character: C) -> Sequence[Call]:
        return ()

    def spell_resistance(self, character: C) -> str:
        """Such as "SR 16", for one who may resist a spell altogether."""
        return ""

    def extras(self, character: C) -> Sequence[ExtraOnOffer]:
        return ()

    def extra(self, character: C, key: int, roller: Roller) -> tuple[Outcome[C], Amounts]:
        """Rolls one of `extras`, and leaves the attack as the last roll."""
        return Outcome(character, ""), {}

    def gets_up(self, character: C) -> bool:
        """Whether they would heal by themselves if they were left beaten."""
        return False

    def turn_begins(self, character: C) -> Outcome[C]:
        """What their own turn does for them, beaten or not."""
        return Outcome(character, "")

    def turn_ends(self, character: C) -> Outcome[C]:
        return Outcome(character, "")

    def from_notes(self, character: C) -> Outcome[C] | None:
        """The character with whatever their notes hold that rules can run, and its name."""
        return None

    @abstractmethod
    def take(self, character: C, amounts: Amounts, how: Taking) -> Outcome[C]:
        """One hit, by the game's ordinary rule. Its types may be another game's."""

    @abstractmethod
    def own_types(self, amounts: Amounts) -> Amounts:
        """A hit by this game's names for its types, but for "physical"."""

    @abstractmethod
    def amend(self, character: C, wound: DamageTaken, taken: int, hits: Sequence[Dealt]) -> C:
        """Makes an earlier wound one of `taken`, from `hits`, whatever has happened since."""

    @abstractmethod
    def fighter(self, character: C) -> "Fighter":
        """All that a forecast needs to play them."""

    @abstractmethod
    def hp(self, character: C) -> tuple[int, int]:
        """Their HP, and the maximum."""

    def cushion(self, character: C) -> int:
        """What is lost before any HP."""
        return 0

    @abstractmethod
    def has_points(self, character: C) -> bool:
        """Whether they are one who can buy a change to a roll."""

    @abstractmethod
    def throws(self, character: C) -> Sequence[Throw]:
        """The last roll, with nothing of what it was rolled against."""

    @abstractmethod
    def spells(self, character: C) -> Sequence[SpellOnOffer]: ...

    @abstractmethod
    def cast(
        self, character: C, key: int, roller: Roller, turn: str
    ) -> tuple[Sequence[Outcome[C]], Amounts]:
        """Pays for a spell and rolls its dice. One that fails or heals has no damage."""

    def roll_spell_dice(
        self, character: C, key: int, roller: Roller
    ) -> tuple[Sequence[Outcome[C]], Amounts]:
        """Roll the damage or healing of a cast that has succeeded, in a game where one can fail."""
        return [], {}

    @abstractmethod
    def spell_damage(self, character: C) -> Amounts:
        """The damage of the spell that was just cast, as its roll now stands."""

    @abstractmethod
    def give_healing(self, character: C) -> tuple[C, int]:
        """What the healing spell that was just cast restores, which the caster then parts with."""

    @abstractmethod
    def heal(self, character: C, amount: int) -> Outcome[C]: ...
