"""A campaign's evenings, in words that the GM can change, and the standing notes."""

import re
import time
from dataclasses import dataclass, replace
from typing import Annotated, Self

from tableside.core.limits import Checked, Id, Most, OptionalName, Prose
from tableside.core.refusal import Refusal

MOST_EVENINGS = 2000
HEADINGS = {"fights": "Fights", "treasure": "Treasure", "moments": "Moments", "rewards": "Rewards"}
"""The fields of an evening that are lists, with a line for each entry."""


def _date(label: str, text: str) -> None:
    try:
        is_right = re.fullmatch(r"[12]\d{3}-\d\d-\d\d", text) and _parts(text)[2] == int(text[8:])
    except (ValueError, OverflowError):
        is_right = False
    if not is_right:
        raise Refusal("Write the date as year, month and day, such as 2027-03-14.")


def _parts(day: str) -> time.struct_time:
    year, month, date = map(int, day.split("-"))
    found = time.localtime(time.mktime((year, month, date, 12, 0, 0, 0, 0, -1)))
    if found.tm_mon != month:
        raise ValueError(day)
    return found


@dataclass(frozen=True, kw_only=True)
class Evening(Checked):
    id: Id
    day: Annotated[str, _date]
    title: OptionalName = ""
    words: Prose = ""
    fights: Prose = ""
    treasure: Prose = ""
    moments: Prose = ""
    rewards: Prose = ""

    @property
    def date(self) -> str:
        """Such as "Friday 1 January 2027"."""
        parts = _parts(self.day)
        return time.strftime(f"%A {parts.tm_mday} %B %Y", parts)

    @property
    def sections(self) -> list[tuple[str, list[str]]]:
        texts = ((heading, getattr(self, name)) for name, heading in HEADINGS.items())
        return [
            (heading, [line for line in text.splitlines() if line.strip()])
            for heading, text in texts
            if text.strip()
        ]

    @property
    def text(self) -> str:
        """All that a search looks in."""
        lists = (getattr(self, name) for name in HEADINGS)
        return "\n".join([self.day, self.date, self.title, self.words, *lists])

    @property
    def gist(self) -> str:
        first = next((" ".join(lines) for _, lines in self.sections), "")
        gist = " ".join((self.words.strip() or first).split())
        return gist if len(gist) <= 240 else f"{gist[:239].rstrip()}…"


@dataclass(frozen=True, kw_only=True)
class Journal(Checked):
    evenings: Annotated[tuple[Evening, ...], Most(MOST_EVENINGS)] = ()  # the oldest first
    notes: Prose = ""

    def check(self) -> None:
        if len({evening.id for evening in self.evenings}) < len(self.evenings):
            raise Refusal("Each evening needs an id of its own.")

    def get(self, id: str) -> Evening | None:
        return next((evening for evening in self.evenings if evening.id == id), None)

    def find(self, id: str) -> Evening:
        if (evening := self.get(id)) is None:
            raise Refusal("That evening is no longer in the journal.")
        return evening

    def with_evenings(self, *evenings: Evening) -> Self:
        by_id = {evening.id: evening for evening in (*self.evenings, *evenings)}
        return replace(self, evenings=tuple(sorted(by_id.values(), key=lambda e: e.day)))

    def without(self, id: str) -> Self:
        return replace(self, evenings=tuple(e for e in self.evenings if e.id != id))
