"""What the table keeps besides its characters."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from tableside.core.character import Character, Outcome
from tableside.core.combat import Stroke
from tableside.core.game import combat_of
from tableside.core.limits import Between, Checked, Count, Id, Most, Name, OptionalName, Text
from tableside.core.recent import goes_on
from tableside.core.refusal import Refusal

LONGEST_LINE = 1000
LEAST_LINES, MOST_LINES = 40, 60


@dataclass(frozen=True)
class Guest(Checked):
    """A player whose sheet is on paper."""

    id: Id
    name: Name
    initiative: Annotated[int | None, Between(-9999, 9999)] = None  # for the next battle


@dataclass(frozen=True)
class Line(Checked):
    """One line of the table's log."""

    who: OptionalName
    text: Annotated[str, Text(LONGEST_LINE)]
    round: Count = 0


def logged(log: tuple[Line, ...], news: list[Outcome[Character]]) -> tuple[Line, ...]:
    """Old lines go many at a time, because a step of undo holds all that shifts."""
    log += tuple(Line(who.name, told[:LONGEST_LINE], who.round) for who, told in news)
    return log if len(log) <= MOST_LINES else log[-max(LEAST_LINES, min(len(news), MOST_LINES)) :]


@dataclass(frozen=True, kw_only=True)
class Blow(Checked):
    """The last attack made at the table, from its roll until its damage is taken."""

    by: Id
    at: Id = ""
    key: OptionalName = ""  # of the attacker's `Attack`
    name: Annotated[str, Text(500)]
    strokes: Annotated[tuple[Stroke, ...], Most(100)]
    stage: Literal["rolled", "judged", "taken"] = "rolled"
    softens: bool = False  # as the `Guard` that answered it does
    followed: Annotated[tuple[str, ...], Most(2)] = ()
    """Those whose last roll is part of it, and can still be changed by their points."""

    def check(self) -> None:
        if not self.strokes:
            raise Refusal("An attack needs a stroke.")

    def lands(self, stroke: Stroke) -> bool:
        return not stroke.missed and (self.softens or not stroke.is_answered)

    @property
    def hits(self) -> list[Stroke]:
        return [stroke for stroke in self.strokes if self.lands(stroke)]

    @property
    def lacks_damage(self) -> bool:
        return any(stroke.damage is None for stroke in self.hits)

    @property
    def dealt(self) -> int:
        return sum(sum(stroke.damage.values()) for stroke in self.hits if stroke.damage)

    @property
    def is_owed(self) -> bool:
        """Whether its target may yet take damage from it."""
        return bool(self.at) and self.stage != "taken" and bool(self.dealt or self.lacks_damage)

    def following(self, before: Character, now: Character) -> Self:
        """This blow after points have changed the attacker's roll, or the target's."""
        was, roll = before.last_roll, now.last_roll
        if now.id not in self.followed or was == roll:
            return self
        if not (was and goes_on(was, roll)):
            return replace(self, followed=tuple(id for id in self.followed if id != now.id))
        if now.id == self.by:
            return replace(self, strokes=combat_of(now).follow(now, self.strokes))
        strokes = list(self.strokes)
        answered = [index for index, stroke in enumerate(strokes) if stroke.answer is not None]
        if answered and now.last_roll:
            strokes[answered[-1]] = replace(strokes[answered[-1]], answer=now.last_roll.total)
        return replace(self, strokes=tuple(strokes))
