"""Keep a campaign's evenings, in words that the GM can change, and its standing notes."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from tableside.core.limits import Checked, Count, Id, Most, OptionalName, Prose, Time
from tableside.core.refusal import Refusal

from . import days

MOST_EVENINGS = 2000
HEADINGS = {"fights": "Fights", "treasure": "Treasure", "moments": "Moments", "rewards": "Rewards"}
"""The fields of an evening that are lists, with a line for each entry."""


@dataclass(frozen=True, kw_only=True)
class Evening(Checked):
    """Hold one page of the journal."""

    id: Id
    day: Annotated[str, days.check]
    title: OptionalName = ""
    words: Prose = ""
    fights: Prose = ""
    treasure: Prose = ""
    moments: Prose = ""
    rewards: Prose = ""
    began: Time = 0
    """Which evening of play this tells of, however it is reworded. 0 if that is not known."""
    length: Count = 0
    """How much of it had been played, by `summaries.length`."""

    @property
    def date(self) -> str:
        """Return the day in words."""
        return days.in_words(self.day)

    @property
    def sections(self) -> list[tuple[str, list[str]]]:
        """Return the heading and lines of each list that is not empty."""
        texts = ((heading, getattr(self, name)) for name, heading in HEADINGS.items())
        return [
            (heading, [line for line in text.splitlines() if line.strip()])
            for heading, text in texts
            if text.strip()
        ]

    @property
    def text(self) -> str:
        """Return all the text that a search looks in."""
        lists = (getattr(self, name) for name in HEADINGS)
        return "\n".join([self.day, self.date, self.title, self.words, *lists])

    @property
    def gist(self) -> str:
        """Return the start of the GM's words, or else of the first list, as a preview."""
        first = next((" ".join(lines) for _, lines in self.sections), "")
        gist = " ".join((self.words.strip() or first).split())
        return gist if len(gist) <= 240 else f"{gist[:239].rstrip()}…"


@dataclass(frozen=True, kw_only=True)
class Journal(Checked):
    """Hold a campaign's pages and standing notes."""

    evenings: Annotated[tuple[Evening, ...], Most(MOST_EVENINGS)] = ()  # the oldest first
    notes: Prose = ""
    notes_written: Time = 0

    def check(self) -> None:
        """Refuse two evenings with one id."""
        if len({evening.id for evening in self.evenings}) < len(self.evenings):
            raise Refusal("Each evening needs an id of its own.")

    def get(self, id: str) -> Evening | None:
        """Return the evening with this id, or None."""
        return next((evening for evening in self.evenings if evening.id == id), None)

    def find(self, id: str) -> Evening:
        """Return the evening with this id, or refuse."""
        if (evening := self.get(id)) is None:
            raise Refusal("That evening is no longer in the journal.")
        return evening

    def with_evenings(self, *evenings: Evening) -> Self:
        """Add evenings, or replace those with the same ids, keeping the order of days."""
        by_id = {evening.id: evening for evening in (*self.evenings, *evenings)}
        return replace(self, evenings=tuple(sorted(by_id.values(), key=lambda e: e.day)))

    def without(self, id: str) -> Self:
        """Delete the evening with this id."""
        return replace(self, evenings=tuple(e for e in self.evenings if e.id != id))
