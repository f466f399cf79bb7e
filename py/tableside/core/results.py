"""Describe a roll before and after the dice, and ask the right player for real dice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, cast

from tableside import dice
from tableside.dice import FacesNeeded, Roller

from .explained import Explained, Part
from .limits import Checked, DiceText, Difficulty, Most, Sentence
from .modifiers import Stacking, restacked
from .refusal import Refusal
from .words import number

INITIATIVE = "Initiative"
MOST_RECALLED = 4

Highlight = Literal["natural 20", "luck"]
"""What is worth remembering of a d20. It is luck if points made it succeed."""


class Attempt:
    """Represent something to roll a d20 for.

    Each game's is a named tuple that adds what its rules need.
    """

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def name(self) -> str:
            """Return what the roll is called."""

        @property
        def dc(self) -> int | None:
            """Return the total that it must meet, if that is known."""

        @property
        def bonus(self) -> Explained:
            """Return what is added to the d20."""

    @property
    def cases(self) -> list[str]:
        """Return the cases, such as "against fear", in which a modifier would count too."""
        return list(dict.fromkeys(part.case for part in self.bonus.parts if part.case))

    def called(self, name: str) -> Self:
        """Return this attempt under another name."""
        renamed: Self = cast(Any, self)._replace(name=name)
        return renamed


@dataclass(frozen=True, kw_only=True)
class Recalled(Checked):
    """Hold what stays in view of a roll that is over."""

    name: Sentence
    total: Sentence
    outcome: Sentence = ""  # such as "against DC 15, missed by 1"


@dataclass(frozen=True, kw_only=True)
class Result(Checked):
    """Hold what every kept roll has: a name, the parts added to its dice, and perhaps a DC."""

    name: Sentence = ""
    parts: Annotated[tuple[Part, ...], Most(100_000)] = ()
    dc: Difficulty = None
    is_initiative: bool = False

    @property
    def modifier(self) -> int:
        """Return the sum of the parts that count."""
        return sum(part.amount for part in self.parts if part.counted)

    @property
    def total(self) -> int:
        """Return the roll's total. A kind of roll with dice adds those."""
        return self.modifier

    @property
    def succeeds(self) -> bool:
        """Tell whether it has a DC and meets it."""
        return self.dc is not None and self.total >= self.dc

    @property
    def fails(self) -> bool:
        """Tell whether it is known to have failed, which takes a DC."""
        return self.dc is not None and not self.succeeds

    @property
    def judgement(self) -> str:
        """Return the words that follow the total, such as "against DC 15, missed by 1"."""
        return _judgement(self.total, self.dc)

    @property
    def outcome(self) -> str:
        """Describe the result for a log line: "14", or "14 against DC 15, missed by 1"."""
        return f"{number(self.total)} {self.judgement}".rstrip()

    @property
    def highlights(self) -> list[Highlight]:
        """Return what the evening's record should remember of it."""
        return []

    @property
    def cases(self) -> dict[str, bool]:
        """Return each case that a modifier names, and whether the player has said that it holds."""
        return {p.case: not p.awaits_case for p in self.parts if p.case}

    def with_case_switched(self, case: str, stacking: Stacking) -> Self:
        """Stack this roll again with `case` switched on or off."""
        holding = {name for name, holds in self.cases.items() if holds} ^ {case}
        return replace(self, parts=restacked(self.parts, stacking, holding))


def called(name: str, total: int, dc: int | None) -> Result:
    """Return a roll that was made elsewhere, of which only the total is known."""
    return Result(name=name, parts=(Part("Called", total),), dc=dc)


def against(total: int, dc: int | None) -> str:
    """Describe a total, and how it fares against any DC."""
    return f"{number(total)} {_judgement(total, dc)}".rstrip()


def _judgement(total: int, dc: int | None) -> str:
    if dc is None:
        return ""
    verdict = "success" if total >= dc else f"missed by {dc - total}"
    return f"against DC {number(dc)}, {verdict}"


def chance_to_meet(bonus: int, dc: int, decisive: bool) -> Fraction:
    """Return the chance that a d20 plus `bonus` meets `dc`.

    If `decisive`, a natural 20 always succeeds and a natural 1 never does.
    """
    fewest, most = (1, 19) if decisive else (0, 20)
    return Fraction(min(most, max(fewest, 21 + bonus - dc)), 20)


@dataclass(frozen=True, kw_only=True)
class Thrown(Result):
    """Keep a roll of any dice, as its text and faces."""

    text: DiceText
    faces: Annotated[tuple[int, ...], Most(10_000)]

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
