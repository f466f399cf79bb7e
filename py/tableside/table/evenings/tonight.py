"""Define the record of the evening that is being played."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from tableside.core.limits import Checked, Count, Most, OptionalName, Prose, Sentence, Time

from ..costs import Cost, ForecastCost, Grade, Tally, cost_of, grade_of
from ..party import MAX_SEATS
from ..treasure import Hoard, Treasure, hoards_leaving, hoards_total

MOST_KEPT = 200
HOUR = 3600


@dataclass(frozen=True)
class Moment(Checked):
    """Represent something worth telling of a hero afterwards."""

    kind: Literal["fell", "died", "cheated death", "natural 20", "luck"]
    who: OptionalName
    roll: Sentence = ""
    friend: OptionalName = ""  # for whom they cheated death, if not for themselves


@dataclass(frozen=True, kw_only=True)
class Opening(Checked):
    """Describe the battle that is being fought: its foes by id, and what was expected of it."""

    foes: Mapping[str, str] = field(default_factory=dict)
    encounters: tuple[str, ...] = ()
    foreseen: ForecastCost | None = None
    is_partial: bool = False
    """Whether it began in a format that kept no tallies, so that some of its cost is missing."""


@dataclass(frozen=True, kw_only=True)
class Fought(Checked):
    """Record a fight that is over."""

    name: Sentence
    rounds: Count
    cost: Cost
    grade: Grade
    foreseen: ForecastCost | None = None
    is_partial: bool = False  # as its `Opening` was
    is_regraded: bool = False  # by the GM, whose choice stands
    unrewarded: Annotated[tuple[str, ...], Most(MAX_SEATS)] = ()
    """Those whose award was still on offer when the next battle began."""


@dataclass(frozen=True, kw_only=True)
class Tonight(Checked):
    """Record the evening so far: its fights, moments and treasure."""

    began: Time = 0  # 0 until something is done at the table
    active: Time = 0  # to within an hour, so that few taps write it
    fights: Annotated[tuple[Fought, ...], Most(MOST_KEPT)] = ()
    given: Annotated[tuple[Prose, ...], Most(MOST_KEPT)] = ()
    moments: Annotated[tuple[Moment, ...], Most(MOST_KEPT)] = ()
    title: OptionalName = ""
    words: Prose = ""
    opening: Opening | None = None
    tallies: Annotated[Mapping[str, Tally], Most(10 * MAX_SEATS)] = field(default_factory=dict)
    """For each hero of the battle, or of the last one, whose damage may be applied late."""
    shows_cost: bool = False
    """Of the last fight, until it is paid for or put away."""
    hoards: Annotated[Mapping[str, Hoard], Most(10 * MOST_KEPT)] = field(default_factory=dict)
    spoils_put_away: bool = False
    """Whether the spoils wait under Give alone, until more is won or the evening ends."""

    def check(self) -> None:
        """Refuse hoards that together pass one treasure's limits."""
        hoards_total(self.hoards)  # together they must be within one treasure's limits

    @property
    def spoils(self) -> Treasure:
        """Return the treasure that has been won and not yet given."""
        return hoards_total(self.hoards)

    @property
    def has_news(self) -> bool:
        """Tell whether there is anything to put in the journal."""
        return bool(self.fights or self.given or self.moments or self.title or self.words)

    def at(self, now: int) -> Self:
        """Note that the table is in use at the time `now`, starting the evening if need be."""
        is_known = self.began and now - self.active < HOUR
        return self if is_known else replace(self, began=self.began or now, active=now)

    def ended(self, now: int) -> "Tonight":
        """Return the blank evening that follows, with any battle and treasure that wait."""
        tallies = self.tallies if self.opening else {}
        return Tonight(active=now, opening=self.opening, tallies=tallies, hoards=self.hoards)

    def with_tallies(self, tallies: Mapping[str, Tally]) -> Self:
        """Take new tallies. If their battle is over, work its cost and its grade out again."""
        if self.opening or not self.fights:
            return replace(self, tallies=tallies)
        last = self.fights[-1]
        grade = last.grade if last.is_regraded else grade_of(tallies.values())
        last = replace(last, cost=cost_of(tallies.values()), grade=grade)
        return replace(self, tallies=tallies, fights=(*self.fights[:-1], last))

    def with_forecast(self, foreseen: ForecastCost | None) -> Self:
        """Record what the battle in progress is forecast to cost."""
        return replace(self, opening=self.opening and replace(self.opening, foreseen=foreseen))

    def graded(self, grade: Grade) -> Self:
        """Give the last fight the grade that the GM chose."""
        last = [replace(fight, grade=grade, is_regraded=True) for fight in self.fights[-1:]]
        return replace(self, fights=(*self.fights[:-1], *last))

    def with_unrewarded(self, place: int, ids: tuple[str, ...]) -> Self:
        """Record who is still owed an award for the fight at the index `place`."""
        fights = (
            replace(f, unrewarded=ids) if n == place else f for n, f in enumerate(self.fights)
        )
        return replace(self, fights=tuple(fights))

    def with_last_unrewarded(self, ids: tuple[str, ...]) -> Self:
        """Record who is still owed an award for the last fight, if anyone is."""
        return self.with_unrewarded(len(self.fights) - 1, ids) if ids else self

    def rename_encounter(self, old: str, new: str) -> Self:
        """Update the battle in progress for an encounter renamed from `old` to `new`."""
        if not (self.opening and old in self.opening.encounters):
            return self
        names = tuple(new if name == old else name for name in self.opening.encounters)
        return replace(self, opening=replace(self.opening, encounters=names))

    def with_spoils(self, won: Treasure) -> Self:
        """Return this evening with a new hoard, whose id says when it was found and what it is."""
        if not won:
            return self
        found = (len(self.fights), len(self.given), sorted(self.hoards), won.told)
        id = f"{self.began:x}-{zlib.crc32(repr(found).encode()):x}"
        return replace(self, hoards={**self.hoards, id: Hoard(left=won)}, spoils_put_away=False)

    def with_spoils_left(self, left: Treasure) -> Self:
        """Reduce the hoards to the treasure that is `left` after sharing."""
        return replace(self, hoards=hoards_leaving(self.hoards, left))

    def with_given(self, told: str) -> Self:
        """Add a line that says who was given what treasure."""
        return replace(self, given=(*self.given, told)[-MOST_KEPT:])
