"""Finds what a player searches for, however it is spelt or punctuated."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_APOSTROPHES = "'\u2018\u2019\u02bc`\u00b4"
_PLAIN = str.maketrans(_DASHES, "-" * len(_DASHES), _APOSTROPHES)
_ACCENTS = re.compile("[\u0300-\u036f]")
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}\b)")
_SPELLINGS = {"armour": "armor", "defenc": "defens", r"iz(?<=\w{5})": "is", r"\bre-": "re"}
# A sign belongs to its number, but the dash in "19-20" or "half-orc" only parts two words.
_WORD = re.compile(r"(?<!\w)[-+]\d\w*|\w+")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ation|ing|ie[sd]|e[sd]|(?<!s)s|e|y)$")
# A stem is short, so it must be a whole word but for its ending: "rating" is not "rather".
_ANY_ENDING = r"(?:[bdglmnpt]?(?:ing|ed)|ation|(?<=\w{3}at)ion|(?<=\w{5})ate[sd]?|ie[sd]|es|s|e|y)?"
_DOUBLED = re.compile(r"(?<=[a-z]{2})([bdglmnpt])\1$")


def matcher(query: str) -> Callable[[str], bool]:
    """For names: a text must hold every word of `query`, if only as "axe" is in "Greataxe"."""
    wanted = [word_pattern(word, within=True) for word in words_of(query)]
    if not wanted:
        return lambda text: query.strip() in text
    return lambda text: all(pattern.search(plain(text)) for pattern in wanted)


def words_of(query: str) -> list[str]:
    return _WORD.findall(plain(query))


@lru_cache(maxsize=2048)  # a whole log is searched again at each keystroke
def plain(text: str) -> str:
    """Return a text in small letters, with no accents and one spelling of each word."""
    text = unicodedata.normalize("NFKD", text.translate(_PLAIN)).casefold()
    text = _THOUSANDS.sub("", _ACCENTS.sub("", text))
    for spelling, usual in _SPELLINGS.items():
        text = re.sub(spelling, usual, text)
    return text


def word_pattern(word: str, *, whole: bool = False, within: bool = False) -> re.Pattern[str]:
    """Match a word with any ending. If not `whole`, it may start another, or lie `within` it."""
    if word[0] in "+-":
        return re.compile(rf"{re.escape(word)}(?!\d)")
    # "armou" is on the way to a word, and must not lose it for a keystroke.
    typed = word.replace("armou", "armor")
    stem = _ENDING.sub("", typed)
    forms = {stem, _DOUBLED.sub(r"\1", stem)}
    inflected = rf"\b(?:{'|'.join(forms)}){_ANY_ENDING}\b"
    if whole:
        return re.compile(inflected)
    return re.compile(f"{typed}|{inflected}" if within else rf"\b{typed}|{inflected}")
