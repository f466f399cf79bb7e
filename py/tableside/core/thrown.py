"""Store thrown dice, and ask the right player for the faces of real ones."""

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
    """Keep a roll of any dice, as its text and faces."""

    text: DiceText
    faces: Annotated[tuple[int, ...], Most(10_000)]
    can_be_taken: bool = False
    """Whether it is healing that whoever threw it has yet to take."""

    def check(self) -> None:
        """Refuse faces that do not fit the dice text."""
        try:
            _ = self.roll
        except dice.DiceError as error:
            raise Refusal(str(error)) from error

    @cached_property
    def roll(self) -> dice.Roll:
        """Replay the dice from the stored faces."""
        return dice.replay(self.text, self.faces)

    @property
    def total(self) -> int:
        """Return the dice's total plus the modifier."""
        return self.roll.total + self.modifier


def faces_of(roll: dice.Roll) -> str:
    """List the faces for a log line, with those that do not count in brackets."""
    shown = [str(die.face) if die.counts else f"({die.face})" for die in roll.dice[:20]]
    return ", ".join([*shown, "…"] if len(roll.dice) > 20 else shown)


def working_of(rolls: Iterable[dice.Roll]) -> str:
    """Describe each roll that had dice, such as "Rolled 2d6: 3, 4."."""
    return " ".join(f"Rolled {roll.text}: {faces_of(roll)}." for roll in rolls if roll.dice)


def thrown_by(name: str, roller: Roller) -> Roller:
    """Wrap a roller so that a request for real dice says whose they are."""
    return _noting(roller, whose=name)


def thrown_for(purpose: str, roller: Roller) -> Roller:
    """Wrap a roller so that a request for real dice says what they are for."""
    return _noting(roller, purpose=purpose)


def _noting(roller: Roller, *, whose: str = "", purpose: str = "") -> Roller:
    def throw(count: int, sides: int) -> Sequence[int]:
        try:
            return roller(count, sides)
        except FacesNeeded as need:
            need.whose, need.purpose = whose or need.whose, purpose or need.purpose
            raise

    return throw
