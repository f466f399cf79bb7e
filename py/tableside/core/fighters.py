"""Describe a character as a forecast plays them: what their rules give, with the dice left open."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Generic, Literal, NamedTuple

from .character import C
from .damage import Amounts, Taking
from .entries import Effect
from .modifiers import Modifier
from .powers import Power

FACES = range(1, 21)

Price = tuple[tuple[Hashable, int], ...]
"""So much from each of a fighter's `pools`."""


class Harm(NamedTuple):
    """Hold dice, and the rule that makes damage or healing of them."""

    dice: tuple[tuple[str, int], ...]
    """Each text, and how many times it is rolled and added up."""
    rule: Callable[..., Amounts]
    """Takes `facts`, and what each of `dice` came to, as text with no dice: "7+3[fire]"."""
    facts: Any = None


class Face(NamedTuple):
    """Hold what one face of an attack's d20 does, before the target answers it."""

    total: int
    lands: bool
    critical: float = 0  # the chance of that


class AttackProfile(NamedTuple):
    """Describe one attack roll of a full attack, or one ray."""

    faces: Callable[[int | None, int], tuple[Face, ...]] | None
    """Takes any total to meet, and a bonus bought afterwards. None if it needs no roll."""
    hit: Harm | None
    critical: Harm | None = None
    price: Price = ()
    weapon: str = ""  # whose riders its hit offers
    is_touch: bool = False
    is_ranged: bool = False
    sneaking: "AttackProfile | None" = None
    """The same with its sneak attack."""


class Casting(NamedTuple):
    """Describe a power, with what it costs and what its dice can come to."""

    power: Power
    price: Price = ()
    harm: Harm | None = None
    healing: Harm | None = None
    works: float = 1  # the chance of its user's own roll for it
    rolls: tuple[AttackProfile, ...] = ()  # if it is an attack


class Tactic(NamedTuple):
    """Describe an effect that its bearer starts with no action, such as rage."""

    effect: Effect
    price: Price = ()
    rounds: int = 0  # that they can keep it up, if there is a limit
    is_for_one_foe: bool = False
    power: str = ""  # the key of the power that starts it, if one does


class Luck(NamedTuple):
    """Describe what points can buy once a die has fallen."""

    points: int = 0
    bonuses: tuple[tuple[int, int], ...] = ()
    """Each one's price and size, the cheapest first."""
    reroll: int = 0  # the price of a second dodge


class LeftOut(NamedTuple):
    """Name something of a character's that a forecast does not play."""

    name: str
    is_a_threat: bool = False  # on a foe, it may make the fight harder
    matters_against: Literal["anyone", "magic", "conditions", "nobody"] = "anyone"


class Fighter(ABC, Generic[C]):
    """Answer a forecast's questions about one character, by the rules that the table runs.

    A forecast makes another for each set of conditions that they come to have, and asks most of
    those very little. So nothing is worked out until it is asked for.
    """

    def __init__(self, character: C) -> None:
        self.character = character

    @abstractmethod
    def initiative(self) -> int:
        """Return their bonus on initiative."""

    @abstractmethod
    def attacks(self) -> dict[str, tuple[AttackProfile, ...]]:
        """Return each full attack that they can make, by the key that `Game.attacks` gives it."""

    def castings(self) -> Sequence[Casting]:
        """List the powers that they can use."""
        return ()

    def tactics(self) -> Sequence[Tactic]:
        """List the effects that they could start with no action."""
        return ()

    def pools(self) -> dict[Hashable, int]:
        """Return what is left of each thing that a `Price` names."""
        return {tracker.key: tracker.left for tracker in self.character.trackers}

    def weights(self) -> Mapping[Hashable, int]:
        """Return what one from each pool adds to the magic that a fight has cost, if anything."""
        return {}

    @abstractmethod
    def suffers(self, amounts: Amounts, how: Taking) -> tuple[int, bool]:
        """Return the HP that a hit costs, and whether it stops regeneration."""

    def protection(self) -> Hashable:
        """Return something that changes whenever an effect changes what they suffer."""
        return tuple(effect.modifiers for effect in self.character.effects if effect.active)

    def dodge(self) -> int | None:
        """Return the bonus with which they meet an attack, in a game with no armour class."""
        return None

    def dies_at(self) -> int | None:
        """Return the HP at which they die, or None if no damage can kill them now."""
        return None

    def regained(self) -> int:
        """Return the HP that come back as each of their turns begins."""
        return 0

    def regeneration_stopped(self) -> Effect | None:
        """Return the effect that stops their regeneration, if they regenerate."""
        return None

    def score(self, ability: str) -> int | None:
        """Return an ability's score, in a game where that is all that damage can take."""
        return None

    def luck(self) -> Luck:
        """Return their points, and what those can buy."""
        return Luck()

    def level(self) -> int | None:
        """Return their level, in a game that has levels."""
        return None

    def rating(self) -> float | None:
        """Return a creature's challenge rating, if it has one."""
        return None

    def bears_on_a_fight(self, modifier: Modifier) -> bool:
        """Tell whether a modifier could change a fight that has no map."""
        return modifier.target not in ("skills", "speed")

    def left_out(self) -> Iterable[LeftOut]:
        """Name what is not played for a reason of their game's own."""
        return ()

    def counts_case(self, case: str) -> bool:
        """Tell whether the modifiers for a case, such as "sneak attack", are played."""
        return False
