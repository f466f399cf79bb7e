"""A roll as it is stored: the dice asked for and the faces that came up."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from tableside import dice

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
