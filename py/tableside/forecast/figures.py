"""Hold what many fights came to, and grade it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tableside.table.costs import GRADES, Grade

BARS = 20
MAJOR, DEADLY = 1 / 10, 1 / 4
"""The chances of losing from which a fight is at least major, and is called deadly."""


class Risk(NamedTuple):
    """Hold the chances that one hero falls, and that they die."""

    name: str
    falls: float
    dies: float
    is_down: bool = False  # already


class Forecast(NamedTuple):
    """Hold chances and shares, from 0 to 1. Allies fight, but only heroes are counted."""

    fights: int
    wins: float
    losses: float
    """The rest have no winner."""
    anyone_falls: float
    rounds: float
    hp_used: float
    magic: Mapping[str, float]
    """The share used of each game's, such as "PE"."""
    spread: tuple[float, ...]
    """The chance of each twentieth of HP used."""
    grades: Mapping[Grade, float]
    """The chance that a fight ends with each grade."""
    risks: tuple[Risk, ...]
    unplayed: Mapping[str, tuple[str, ...]]
    """What could matter and is not played, under its owner's name."""
    threats: tuple[str, ...] = ()
    """Those of them that may make the fight harder."""
    on_paper: tuple[str, ...] = ()
    """The names of those who are left out, since their figures are on paper."""
    unkillable: tuple[str, ...] = ()
    """The names of the foes whose regeneration the heroes cannot stop."""
    unarmed: tuple[str, ...] = ()
    """The names of the heroes whose sheets give them no way to attack."""
    without_saves: tuple[str, ...] = ()
    """The names of the heroes whose saves are called for, and are on paper."""
    rated: Grade | None = None
    """The grade that the foes' printed ratings give."""
    with_luck: "Forecast | None" = None
    """The same if heroes spend LP and SP. None if they have none."""

    def without(self, absent: Sequence[str]) -> "Forecast":
        """Return this forecast, naming these others too as on paper."""
        return self._replace(on_paper=(*self.on_paper, *absent))

    @property
    def doubts(self) -> tuple[str, ...]:
        """Return what the first line warns of: each threat, and then each hero that it names."""
        return (*self.threats, *self.on_paper, *self.unarmed, *self.without_saves)

    @property
    def magic_used(self) -> float:
        """Return the largest share used of any game's magic."""
        return max(self.magic.values(), default=0)

    @property
    def draws(self) -> float:
        """Return the chance that nobody wins."""
        return max(0, round(1 - self.wins - self.losses, 9))

    @property
    def played_grade(self) -> Grade | None:
        """Return the grade of the middle fight, or None if most have no winner.

        It is major whenever the party loses often enough.
        """
        if self.losses >= MAJOR:
            return "major"
        if self.draws > 1 / 2:
            return None
        half = sum(self.grades.values()) / 2
        if self.grades["minor"] > half:
            return "minor"
        return "major" if self.grades["major"] >= half else "equal"

    @property
    def grade(self) -> Grade | None:
        """Return the grade as played. With threats left out, it is no lower than the ratings'.

        A fight that nobody wins has none, whatever its rating.
        """
        played = self.played_grade
        if not (played and self.threats and self.rated):
            return played
        return max(played, self.rated, key=GRADES.index)

    @property
    def is_deadly(self) -> bool:
        """Tell whether the party loses 1 fight in 4 or more."""
        return self.losses >= DEADLY
