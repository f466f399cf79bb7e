"""Give a text one spelling, so that "Mage Armor" and "mage armour" can be compared."""

import re
import unicodedata
from functools import lru_cache

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_APOSTROPHES = "'\u2018\u2019\u02bc`\u00b4"
_PLAIN = str.maketrans(_DASHES, "-" * len(_DASHES), _APOSTROPHES)
_ACCENTS = re.compile("[\u0300-\u036f]")
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}\b)")
_SPELLINGS = {
    "(arm|fav|splend)our": r"\1or",
    "defenc": "defens",
    r"iz(?<=\w{5})": "is",
    r"\bre-": "re",
}


@lru_cache(maxsize=2048)  # a whole log is searched again at each keystroke
def plain(text: str) -> str:
    """Return a text in small letters, with no accents and one spelling of each word."""
    text = unicodedata.normalize("NFKD", text.translate(_PLAIN)).casefold()
    text = _THOUSANDS.sub("", _ACCENTS.sub("", text))
    for spelling, usual in _SPELLINGS.items():
        text = re.sub(spelling, usual, text)
    return text


def plain_name(name: str) -> str:
    """Return a name as `plain` does, with single spaces."""
    return " ".join(plain(name).split())
