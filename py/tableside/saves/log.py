"""A character's play log: one JSON line an entry, so a tap appends without reading it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from tableside.core.limits import Checked, Text
from tableside.core.limits import Time as Time

from .reading import write_json

CAP = 1000
LONGEST = 2000

_LINE = re.compile(r'\["\w*",([01]),([0-9]+),(".*")\]')  # step, undone, time, text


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
    lacking = _lacking(log, entries)
    return _brought_in(log, "".join(_line(e, "" if e.undone else step) for e in lacking), step)[0]


def _lacking(log: str | None, entries: Sequence[Entry]) -> list[Entry]:
    """Those of `entries` that are not in the log, and are recent enough to get in."""
    if not log or not entries:
        return list(entries)
    present = Counter(map(_time_and_text, _lines(log)))
    oldest = min(at for at, _ in present) if present.total() >= CAP else 0
    found = []
    for entry in entries:
        present[entry.at, entry.text] -= 1
        if present[entry.at, entry.text] < 0 and (entry.at > oldest or not oldest):
            found.append(entry)
    return found


def _brought_in(log: str | None, lines: str, step: str) -> tuple[str, str]:
    """The log with a step's `lines` in it, and the other lines that they push past the cap."""
    ordered = sorted([*_lines(log), *_lines(lines)], key=lambda line: _time_and_text(line)[0])
    return _text(ordered[-CAP:]), _text(line for line in ordered[:-CAP] if not _of(line, step))


def _taken_out(log: str | None, pushed_off: str, step: str) -> tuple[str, str]:
    """The log as it was before `_brought_in`, and the step's lines."""
    lines = [*_lines(pushed_off), *_lines(log)]
    others = [line for line in lines if not _of(line, step)]
    return _text(others[-CAP:]), _text(line for line in lines if _of(line, step))


def struck(log: str, step: str, undone: bool) -> str:
    return log.replace(f'["{step}",{int(not undone)},', f'["{step}",{int(undone)},')


def newest_first(log: str | None) -> Iterator[Entry]:
    return map(_entry, reversed(_lines(log)))


def _lines(log: str | None) -> list[str]:
    return [line for line in (log or "").split("\n") if line]


def _text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _of(line: str, step: str) -> bool:
    return line.startswith(f'["{step}",')


def _time_and_text(line: str) -> tuple[int, str]:
    """Quicker than `_entry`, since it checks no limits."""
    with suppress(ValueError):
        if found := _LINE.fullmatch(line):
            return int(found[2]), json.loads(found[3])
    return 0, _entry(line).text


def _line(entry: Entry, step: str) -> str:
    return write_json([step, int(entry.undone), entry.at, entry.text]) + "\n"


def _entry(line: str) -> Entry:
    with suppress(ValueError):
        if found := _LINE.fullmatch(line):
            return Entry(int(found[2]), json.loads(found[3]), undone=found[1] == "1")
    return Entry(0, f"Unreadable entry: {ascii(line)[:500]}")
