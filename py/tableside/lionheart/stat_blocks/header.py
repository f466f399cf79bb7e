"""Read a creature's name, challenge rating, alignment, size and type."""

import re
from typing import NamedTuple, cast

from tableside.core.words import capital, folded

from ..character import Alignment
from ..facts.terms import Size
from . import labels, nature
from .clean_text import Pasted
from .printed import Grasp, Printed, Reader, grasp

_LONGEST_NAME = 80
_RATING = r"((?!99\.[0-9])[0-9]{1,2}(?:/[1-9]|\.[0-9]{1,3})?(?![0-9])|[½⅓¼⅙⅛]|-+)"
_FRACTIONS = {"½": "1/2", "⅓": "1/3", "¼": "1/4", "⅙": "1/6", "⅛": "1/8"}
_CR = re.compile(rf"(?:\( ?)?CR:? ?{_RATING}(?: ?\))?")
_LATE_CR = re.compile(rf"Challenge Rating:? ?{_RATING}")
_SENTENCE_END = re.compile(r"(?:[a-z]{3}|\b[a-z]{1,2}|[0-9)])[.!?][”\"’]?\s|>[^\n]{0,80}\n")
_TYPE_LINE = re.compile(
    rf"(?:Size\S* |({labels.ALIGNMENT}) )?(?i:({labels.SIZE}) ?({labels.TYPE})?)(.*)"
)
_ALIGNMENTS: dict[str, Alignment] = {"G": "good", "E": "evil"}


class Heading(NamedTuple):
    """Hold a creature's name and CR, and where the heading starts and ends in the text."""

    name: str
    cr: str
    start: int
    end: int


def heading(pasted: Pasted) -> Heading:
    """Find a stat block's heading.

    The name is what stands before the CR, or else the first line.
    """
    ratings = list(_CR.finditer(pasted.plain, 0, labels.armour_class_at(pasted)))
    followed = [
        cr for cr in ratings if re.match(" {0,2}(XP|Source|/ ?MR)", pasted.plain[cr.end() :])
    ]
    if cr := next(iter(followed or ratings), None):
        before = pasted.words[: cr.start()].rstrip(" \n,;:-–—")
        if followed or labels.first_label(pasted) >= len(before):
            start = _name_starts(before)
            return Heading(_name(before[start:]), _rating(cr), start, cr.end())
    rating = cr or _LATE_CR.search(pasted.plain)
    first = pasted.words[: labels.first_label(pasted)].partition("\n")[0]
    name = _name(first)
    return Heading(name, _rating(rating), 0, len(first) if name else 0)


def _rating(found: re.Match[str] | None) -> str:
    return _FRACTIONS.get(found[1], found[1].strip("-")) if found else ""


def _name_starts(before: str) -> int:
    """Return where the name starts.

    A name may be wrapped, and may follow a description, or a page's title that repeats it.
    """
    start = max((found.end() for found in _SENTENCE_END.finditer(before)), default=0)
    earlier, _, last = before[start:].rpartition("\n")
    repeated = {*re.findall(r"\w{4,}", folded(earlier))} & {*re.findall(r"\w+", folded(last))}
    if repeated or folded(earlier) == folded(last) or len(before) - start > _LONGEST_NAME:
        start = len(before) - len(last)
    return start if _name(before[start:]) else len(before)


def _name(words: str) -> str:
    name = " ".join(words.split()).removeprefix("Name:").strip(" ,;:*")
    return name if len(name) <= _LONGEST_NAME else ""


def _type(printed: Printed, text: str) -> Grasp:
    if not (found := _TYPE_LINE.match(text)):
        return "unread"
    alignment, size, kind, rest = found.groups("")
    printed.alignment = _ALIGNMENTS.get(alignment[-1:], "neutral")
    printed.size = cast(Size, size.capitalize())
    printed.kind = capital(kind.lower()) or printed.kind
    nature.subtypes(printed, "".join(re.findall(r"^ ?\([^()]*\)", rest)))
    return "noted" if grasp(re.sub(r"^ ?\([^()]*\)", "", rest)) == "read" else "unread"


def _languages(printed: Printed, text: str) -> Grasp:
    """Read the languages.

    Whatever follows the languages has no label to end them, so a long entry is notes.
    """
    if len(text) > 300 or re.search(r"(?<!ft)\. ", text):
        return "unread"
    printed.languages = text.strip(" ,;")
    return "read"


READERS: dict[str, Reader] = {"type": _type, "bare_type": _type, "languages": _languages}
