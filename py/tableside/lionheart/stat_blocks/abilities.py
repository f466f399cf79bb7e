"""Find what SPECIAL ABILITIES says of each: "Poison (Ex) Bite—injury; save Fort DC 15; …"."""

import re
from itertools import zip_longest

from tableside.core.words import folded

from .clean_text import Pasted

_LONGEST = 1500
_WORD = r"[A-Z][A-Za-z'’-]{1,20}"
_HEADING = re.compile(
    rf"(?:(?i:special abilities):? )?(?P<name>{_WORD}(?: (?:of |the |and ){{0,2}}{_WORD}){{0,3}})"
    r" ?\((?:Ex|Su|Sp|EX|SU|SP)\b[^()]{0,20}\):?"
)


def descriptions(pasted: Pasted, end: int) -> dict[str, str]:
    """Return the text of each special ability before `end`, under its name in small letters."""
    headings = list(_HEADING.finditer(pasted.plain, 0, end))
    found: dict[str, str] = {}
    for heading, following in zip_longest(headings, headings[1:]):
        text = pasted.plain[heading.end() : following.start() if following else end]
        found.setdefault(folded(heading["name"]), " ".join(text[:_LONGEST].split()))
    return found


def described(descriptions: dict[str, str], name: str, weapon: str = "") -> str:
    """Return the description that goes with a name, or "".

    "Poison" also finds "Wasp Poison", and "filth fever" finds the disease that begins with those
    words. Of several poisons, it is the one that names the `weapon`.
    """
    name = folded(name)
    found = [text for title, text in descriptions.items() if title == name]
    found += (text for title, text in descriptions.items() if f" {name} " in f" {title} ")
    found += (text for text in descriptions.values() if folded(text).startswith(name))
    word = folded(weapon).rpartition(" ")[2].removesuffix("s")
    own = (text for text in found if word and word in folded(text.partition(";")[0][:60]))
    return next(own, found[0] if found else "")
