"""A roll as it is stored, and asking the right player for the faces of real dice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from tableside import dice
from tableside.dice import FacesNeeded, Roller

from .limits import DiceText, Most
from .refusal import Refusal
from .results import Result


@dataclass(frozen=True, kw_only=True)
class Thrown(Result):
    text: DiceText
    faces: Annotated[tuple[int, ...], Most(10_000)]
    can_be_taken: bool = False
    """Whether it is healing that whoever threw it has yet to take."""

    def check(self) -> None:
        try:
            _ = self.roll
        except dice.DiceError as error:
            raise Refusal(str(error)) from error

    @cached_property
    def roll(self) -> dice.Roll:
        return dice.replay(self.text, self.faces)

    @property
    def total(self) -> int:
        return self.roll.total + self.modifier


def faces_of(roll: dice.Roll) -> str:
    """The faces for a log line, with those that do not count in brackets."""
    shown = [str(die.face) if die.counts else f"({die.face})" for die in roll.dice[:20]]
    return ", ".join(shown + ["…"] * (len(roll.dice) > 20))


def working_of(rolls: Iterable[dice.Roll]) -> str:
    """A sentence for amounts that were given as dice."""
    return " ".join(f"Rolled {roll.text}: {faces_of(roll)}." for roll in rolls if roll.dice)


def thrown_by(name: str, roller: Roller) -> Roller:
    """For when several people roll in one action."""
    return _noting(roller, whose=name)


def thrown_for(purpose: str, roller: Roller) -> Roller:
    return _noting(roller, purpose=purpose)


def _noting(roller: Roller, *, whose: str = "", purpose: str = "") -> Roller:
    def throw(count: int, sides: int) -> Sequence[int]:
        try:
            return roller(count, sides)
        except FacesNeeded as need:
            need.whose, need.purpose = whose or need.whose, purpose or need.purpose
            raise

    return throw
