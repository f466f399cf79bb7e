"""Define what the table keeps besides characters: guests, log lines and masks."""

from dataclasses import dataclass
from typing import Annotated

from tableside.core.character import Character, Outcome
from tableside.core.limits import Between, Checked, Count, Id, Name, OptionalName, Text

LONGEST_LINE = 1000
LEAST_LINES, MOST_LINES = 40, 60


@dataclass(frozen=True)
class Guest(Checked):
    """Represent a player whose sheet is on paper."""

    id: Id
    name: Name
    initiative: Annotated[int | None, Between(-9999, 9999)] = None  # for the next battle


@dataclass(frozen=True)
class LogLine(Checked):
    """Represent one line of the table's log."""

    who: OptionalName
    text: Annotated[str, Text(LONGEST_LINE)]
    round: Count = 0


def logged(log: tuple[LogLine, ...], news: list[Outcome[Character]]) -> tuple[LogLine, ...]:
    """Add the outcomes' sentences to the table's log.

    Old lines go many at a time, because a step of undo holds all that shifts.
    """
    log += tuple(LogLine(o.character.name, o.told[:LONGEST_LINE], o.character.round) for o in news)
    return log if len(log) <= MOST_LINES else log[-max(LEAST_LINES, min(len(news), MOST_LINES)) :]


@dataclass(frozen=True, kw_only=True)
class Mask(Checked):
    """Describe how someone appears on the players' screen."""

    hidden: bool = False
    alias: OptionalName = ""

    def shown(self, name: str) -> str:
        """Return what the players call one of this name, or "" if they cannot see them."""
        return "" if self.hidden else self.alias or name
