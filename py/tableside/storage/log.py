"""Store a character's log as one JSON line an entry, so that a tap appends without reading it.

Each hundred lines are squeezed into one. The oldest go a hundred at a time, so a few more than
`CAP` may be stored, but they are never read.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Annotated

from tableside.core.limits import Checked, Text, Time
from tableside.core.refusal import Refusal

from .compression import MARK, plain, squeezed
from .json_input import write_json

CAP = 1000
LONGEST = 2000
_BLOCK = 100

_LINE = re.compile(r'\["\w*",([01]),([0-9]+),(".*")\]')  # step, undone, time, text


@dataclass(frozen=True)
class LogEntry(Checked):
    """Hold one line of a character's log."""

    at: Time
    text: Annotated[str, Text(LONGEST)]
    undone: bool = False


def appended(log: str | None, entries: Sequence[LogEntry], step: str) -> str:
    """Return a log's text with entries added, marked with the id of their undo `step`."""
    return compacted((log or "") + as_lines(entries, step))


def as_lines(entries: Iterable[LogEntry], step: str) -> str:
    """Write entries as stored lines, marked with the id of their undo `step`."""
    return "".join(_line(entry, step) for entry in entries)


def compacted(log: str) -> str:
    """Squeeze each full hundred lines, and drop the hundreds that are past the cap."""
    rows = [row for row in log.split("\n") if row]
    start = len(rows)
    while start and not rows[start - 1].startswith(MARK):
        start -= 1
    blocks, loose = rows[:start], rows[start:]
    while len(loose) >= _BLOCK:
        blocks.append(squeezed(_text(loose[:_BLOCK])))
        del loose[:_BLOCK]
    return _text([*blocks[-CAP // _BLOCK :], *loose])


def lacking(log: str | None, entries: Sequence[LogEntry]) -> list[LogEntry]:
    """Return those of `entries` that are not in the log, and are recent enough to get in."""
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


def brought_in(log: str | None, lines: str, step: str) -> tuple[str, str]:
    """Merge a step's `lines` into a log. Return it, and the other lines pushed past the cap."""
    ordered = sorted([*_lines(log), *_lines(lines)], key=lambda line: _time_and_text(line)[0])
    pushed_off = _text(line for line in ordered[:-CAP] if not _of(line, step))
    return compacted(_text(ordered[-CAP:])), pushed_off


def taken_out(log: str | None, pushed_off: str, step: str) -> tuple[str, str]:
    """Reverse `brought_in`. Return the log as it was, and the step's lines."""
    lines = [*_lines(pushed_off), *_lines(log)]
    others = [line for line in lines if not _of(line, step)]
    return compacted(_text(others[-CAP:])), _text(line for line in lines if _of(line, step))


def struck(log: str, step: str, undone: bool) -> str:
    """Mark a step's lines as undone, or as standing again."""
    old, new = (f'["{step}",{int(state)},' for state in (not undone, undone))

    def changed(row: str) -> str:
        if old not in (lines := _opened(row)):
            return row
        return lines.replace(old, new) if lines == row else squeezed(lines.replace(old, new))

    return "\n".join(map(changed, log.split("\n")))


def newest_first(log: str | None) -> Iterator[LogEntry]:
    """Yield a log's entries from the newest back."""
    return map(_entry, _backwards(log))


def _lines(log: str | None) -> list[str]:
    return [*_backwards(log)][::-1]


def _backwards(log: str | None) -> Iterator[str]:
    """Yield lines from the newest back, opening no hundred before it is reached."""
    rows = map(_opened, reversed((log or "").split("\n")))
    return islice((line for row in rows for line in reversed(row.split("\n")) if line), CAP)


def _opened(row: str) -> str:
    try:
        return plain(row)
    except Refusal:  # it shows as one unreadable entry
        return row


def _text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _of(line: str, step: str) -> bool:
    return line.startswith(f'["{step}",')


def _time_and_text(line: str) -> tuple[int, str]:
    """Read a line's time and text. It is quicker than `_entry`, since it checks no limits."""
    with suppress(ValueError):
        if found := _LINE.fullmatch(line):
            return int(found[2]), json.loads(found[3])
    return 0, _entry(line).text


def _line(entry: LogEntry, step: str) -> str:
    return write_json([step, int(entry.undone), entry.at, entry.text]) + "\n"


@lru_cache(maxsize=200)
def _entry(line: str) -> LogEntry:
    with suppress(ValueError):
        if found := _LINE.fullmatch(line):
            return LogEntry(int(found[2]), json.loads(found[3]), undone=found[1] == "1")
    return LogEntry(0, f"Unreadable entry: {ascii(line)[:500]}")
