"""Read a list of spells: "Spells Prepared (CL 6th) 3rd—fireball (2, DC 17), haste"."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from tableside.core.words import capital

from ..facts.nature import Unplayed
from .clean_text import BRACKETS, masked, pieces
from .printed import DC, Grasp, Printed, PrintedSpell, Reader, SpellList

MOST_SPELLS = 150
_LONGEST_NAME = 60
_CASTER_LEVEL = re.compile(r"(?i)\b(?:CL|caster level):? ?([0-9]{1,2})(?![0-9])")
_ROW = re.compile(
    r"(?i)(?<![a-z0-9/+])(?:(?P<constant>constant)|at[- ]will"
    r"|(?P<uses>[1-9][0-9]?)(?: rounds?)? ?/ ?(?P<period>day|week|month|year|hour)"
    r"|(?P<level>[1-9](?= ?(?:st|nd|rd|th))|0)(?: ?(?:st|nd|rd|th))?(?:[- ]level)?"
    r"|(?P<cantrips>cantrips|orisons))"
    rf"(?: ?(?P<brackets>{BRACKETS}) ?[-:]*| ?[-:]+) ?(?=[a-z])"
)
# What follows the last spell: the key to its marks, and the caster's domains, school and so on.
_AFTERWORD = re.compile(
    r"(?<![A-Za-z])(?:(?:[A-Z] )?(?i:domain|mythic|bloodline|spirit magic|bonus) (?i:spells?)\b"
    r"|(?:Domains?|Bloodline|Mystery|Patron|Spirit|Opposition|Prohibited|Specialist|Thassilonian"
    r"|Inquisition|Deity|Note|Schools?|Already)\b(?<!, Spirit))|\.(?: (?![a-z])|$)"
)
# A raised mark for a domain or a source book lands on the line when it is copied: "blessD".
_MARKS = re.compile(
    r"(?:(?<=[a-z])|(?<=[a-z]) |(?<= [IVX])|(?<= [IVX]{2})|(?<= [IVX]{3})|(?<= VIII))"
    r"[A-HJ-UWYZ][A-Z]{0,4}[0-9]?$|(?<=[a-z])IS[A-Z]{1,2}$| ?\^\S*$|[¹²³ᴰᴹˢ]+$"
)
_COUNT = re.compile(r"(?i)(?:^|[,;] ?)x?([1-9][0-9]?)(?: ?[,;]|$)")
_TIMES = re.compile(r" x ?([2-9])$")
_SLOTS = re.compile(r"([0-9]{1,2})(?:\+([0-9]))?")
_DAILY = re.compile(r"([1-9][0-9]?)(?: rounds?)? ?/ ?day")
_RAYS = re.compile(r"\b([1-9]) rays?\b")


def _spell_list(printed: Printed, text: str) -> Grasp:
    """Read one list of spells or spell-like abilities, whose label is part of `text`."""
    rows = list(_ROW.finditer(masked(text)))
    if not rows:
        return _left_unread(printed, text, text)
    heading = text[: rows[0].start()]
    room = MOST_SPELLS - sum(len(earlier.spells) for earlier in printed.spell_lists)
    found: list[PrintedSpell | None] = []
    slots: dict[int, int] = {}
    for row, following in zip_longest(rows, rows[1:]):
        brackets = text[slice(*row.span("brackets"))] if row["brackets"] else ""
        if row["level"] and (count := _SLOTS.search(brackets)):
            slots[int(row["level"])] = min(99, int(count[1]) + int(count[2] or 0))
        entries = _entries(text[row.end() : following and following.start()])
        found += (_spell(entry, row) for entry in entries)
    spells = tuple(filter(None, found))[:room]
    level = _CASTER_LEVEL.search(heading)
    label = heading.partition("(")[0].lower()
    printed.spell_lists.append(
        SpellList(
            caster=label.split()[0],
            style="known" if "known" in label else "prepared" if "prepared" in label else "innate",
            caster_level=int(level[1]) if level else 0,
            slots=slots,
            spells=spells,
        )
    )
    return "noted" if len(spells) == len(found) else _left_unread(printed, heading, text)


def _left_unread(printed: Printed, heading: str, text: str) -> Grasp:
    """Record that a list has spells which the creature will lack."""
    name = capital(heading.partition("(")[0].lower()[:80].strip(" :"))
    printed.unplayed.append(Unplayed(name=name, kind="special", has_dc=bool(DC.search(text))))
    return "unread"


def _entries(row: str) -> Iterator[str]:
    """Yield each spell of a row, with its brackets."""
    if afterword := _AFTERWORD.search(masked(row), 1):
        row = row[: afterword.start()]
    row = re.sub(r"([a-z][a-z ]{1,40}), (greater|lesser|mass)(?= ?(?:[(,]|$))", r"\2 \1", row)
    # A comma may be missing after brackets, or stand between two marks: "blessD, APG".
    for entry in pieces(row, r"[,;]|(?<=\)) (?=[a-z])"):
        if not re.fullmatch(r"[A-Z]{1,4}", entry):
            yield entry.removeprefix("and ")


def _spell(entry: str, row: re.Match[str]) -> PrintedSpell | None:
    """Return a spell as its entry and its row give it, or None if the entry is not a spell."""
    name, _, brackets = entry.partition("(")
    brackets = re.sub(r"\)[^()]*\(", ", ", brackets).rpartition(")")[0] or brackets
    count = _COUNT.search(brackets) or _TIMES.search(name.strip())
    name = _MARKS.sub("", _TIMES.sub("", " ".join(name.split())))
    if not re.fullmatch(rf"[A-Za-z][A-Za-z0-9'’/. -]{{1,{_LONGEST_NAME}}}", name):
        return None
    dc, level, daily = DC.search(brackets), _CASTER_LEVEL.search(brackets), _DAILY.search(brackets)
    is_by_level = row["level"] or row["cantrips"]
    uses = row["uses"] or (daily and daily[1])
    return PrintedSpell(
        name=name,
        level=int(row["level"] or 0) if is_by_level else None,
        prepared=int(count[1]) if count else 1,
        uses=int(uses) if uses else None,
        is_daily=(row["period"] or "day").lower() in ("day", "hour"),
        is_constant=bool(row["constant"]),
        is_on_itself="self only" in brackets,
        dc=int(dc[1]) if dc else None,
        rays=int(rays[1]) if (rays := _RAYS.search(brackets)) else 0,
        caster_level=int(level[1]) if level else 0,
        entry=entry,
    )


def starts_a_row(line: str) -> bool:
    """Tell whether a line goes on with a list of spells, as "3/day—sleep" does."""
    return bool(_ROW.match(masked(line)))


READERS: dict[str, Reader] = {"spells": _spell_list}
