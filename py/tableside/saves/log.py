"""A character's play log: one JSON line an entry, so a tap appends without reading it."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from tableside.core.limits import Between, Checked, Text

from .reading import write_json

CAP = 1000
LONGEST = 2000

_LINE = re.compile(r'\["\w*",([01]),([0-9]+),(".*")\]')  # step, undone, time, text

Time = Annotated[int, Between(0, 2**35, "The time")]


@dataclass(frozen=True)
class Entry(Checked):
    at: Time
    text: Annotated[str, Text(LONGEST)]
    undone: bool = False


def appended(log: str | None, entries: Sequence[Entry], step: str) -> str:
    text = (log or "") + "".join(_line(entry, step) for entry in entries)
    return text.split("\n", max(0, text.count("\n") - CAP))[-1]


def merged(log: str | None, entries: Sequence[Entry], step: str) -> str:
    """Adds the entries that the log lacks, in order of time."""
    lines = [(_entry(line), f"{line}\n") for line in _lines(log)]
    present = Counter((entry.at, entry.text) for entry, _ in lines)
    for entry in entries:
        present[entry.at, entry.text] -= 1
        if present[entry.at, entry.text] < 0:
            lines.append((entry, _line(entry, "" if entry.undone else step)))
    return "".join(line for _, line in sorted(lines, key=lambda pair: pair[0].at)[-CAP:])


def struck(log: str, step: str, undone: bool) -> str:
    return log.replace(f'["{step}",{int(not undone)},', f'["{step}",{int(undone)},')


def newest_first(log: str | None) -> Iterator[Entry]:
    return map(_entry, reversed(_lines(log)))


def _lines(log: str | None) -> list[str]:
    return [line for line in (log or "").split("\n") if line]


def _line(entry: Entry, step: str) -> str:
    return write_json([step, int(entry.undone), entry.at, entry.text]) + "\n"


def _entry(line: str) -> Entry:
    with suppress(ValueError):
        if found := _LINE.fullmatch(line):
            return Entry(int(found[2]), json.loads(found[3]), undone=found[1] == "1")
    return Entry(0, f"Unreadable entry: {ascii(line)[:500]}")
