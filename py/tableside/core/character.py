"""What a character of any game has, and what a rule returns."""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass, replace
from functools import wraps
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar, cast

from .keyed import Keyed
from .limits import (
    MAX_ENTRIES,
    Between,
    Checked,
    Count,
    Id,
    Most,
    Name,
    OptionalName,
    Prose,
    numbered,
)
from .refusal import Refusal

Role = Literal["player", "companion", "ally", "enemy"]
Lasts = Literal["rounds", "days", "until removed"]


@dataclass(frozen=True, kw_only=True)
class Effect(Keyed):
    """A spell, item or ability that changes scores for a while. Its name is its source."""

    changes: Annotated[Mapping[str, int], Most(20), Between(-999, 999, "A change")]
    kind: OptionalName = ""
    lasts: Lasts = "until removed"
    left: Annotated[int, Between(0, 9999, "The duration")] = 0
    active: bool = True
    days_in_force: Count = 0
    began_on: Id = ""  # whose turn: its rounds end as that turn comes again
    due: bool = False  # waiting for that turn in this round

    def check(self) -> None:
        if self.lasts != "until removed" and self.left < 1:
            raise Refusal(f"Say how many {self.lasts} {self.name} lasts.")


@dataclass(frozen=True, kw_only=True)
class Character(Checked):
    """Facts only: every other number is derived. Each game adds its own."""

    game: ClassVar[str]
    adjustable: ClassVar[tuple[str, ...]]
    """What an effect may change."""
    slow_to_change: ClassVar[tuple[str, ...]] = ()
    """Those of them for which an effect's days in force matter."""

    id: Id = ""
    name: Name
    role: Role = "player"
    round: Count = 0  # 0 out of battle
    effects: Annotated[tuple[Effect, ...], Most(MAX_ENTRIES), numbered] = ()
    notes: Prose = ""

    def check(self) -> None:
        for effect in self.effects:
            self.check_changes(effect.name, effect.changes)

    def check_changes(self, source: str, changes: Mapping[str, int]) -> None:
        for target in changes:
            if target not in self.adjustable:
                raise Refusal(f"{source} changes “{target[:40]}”, which this game does not have.")

    @property
    def finished(self) -> bool:
        """Whether creation is over and the character can be played."""
        return True

    @property
    def is_npc(self) -> bool:
        return self.role != "player"

    def settled(self) -> Self:
        """This character after the game has drawn the consequences of a changed score."""
        return self

    def vitals(self) -> str:
        """How alive this character is, such as "−3 HP, dying"."""
        return ""

    def fresh(self) -> Self:
        """This character unhurt, as the model for a copy."""
        return self

    def in_round(self, round: int) -> Self:
        """This character as a round begins, or out of battle for 0."""
        return replace(self, round=round)

    def used_this_round(self) -> tuple[str, ...]:
        """The once-a-round things already done, which leaving a battle must not give back."""
        return ()

    def having_used(self, used: Collection[str]) -> Self:
        return self

    def awarded_since(self, before: Self) -> int:
        """The points awarded since this character was `before`."""
        return 0


C = TypeVar("C", bound=Character)
C_co = TypeVar("C_co", bound=Character, covariant=True)


class Outcome(NamedTuple, Generic[C_co]):
    """The character after an action, and the sentence for the log."""

    character: C_co
    told: str

    def also(self, sentence: str) -> "Outcome[C_co]":
        return Outcome(self.character, f"{self.told} {sentence}".strip())

    def because(self, reason: str) -> "Outcome[C_co]":
        return self.also(f"Reason: {reason}" if reason else "")


F = TypeVar("F", bound=Callable[..., Any])


def derived(function: F) -> F:
    """Remembers a pure function of a character on that character, who never changes."""

    @wraps(function)
    def remembered(character: Character, *arguments: Hashable) -> Any:
        memory = character.__dict__.setdefault("_derived", {})
        key = (function, arguments)
        if key not in memory:
            memory[key] = function(character, *arguments)
        return memory[key]

    return cast(F, remembered)


def with_effects(character: C, effects: tuple[Effect, ...], told: str) -> Outcome[C]:
    """Replaces the effects, and adds to `told` what that does to HP."""
    after = replace(character, effects=effects).settled()
    moved = character.finished and after.vitals() != character.vitals()
    return Outcome(after, told).also(f"Now {after.vitals()}." if moved else "")


def rename(character: C, name: str) -> Outcome[C]:
    return Outcome(replace(character, name=name), f"{character.name} is now called {name}.")


def mark(character: C, role: Role) -> Outcome[C]:
    """Changes which side an NPC is on."""
    if not character.is_npc or role == "player":
        raise Refusal("Only an NPC can be marked as a companion, ally or enemy.")
    return Outcome(replace(character, role=role), f"{character.name} is marked as {role}.")
