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
_DOUBLED = re.compile(r"(?<=[a-z]{2})([bdglmnpt])\1$")
_FILLER = re.compile(
    r"an?|about|and|are|can|could|did|do|does|for|from|get|how|i|if|in|is|it|many|me|much|my|of|on"
    r"|or|rules?|should|that|the|there|this|to|use|what|when|where|which|who|why|with|works?"
    r"|would|your?"
)


def matcher(query: str) -> Callable[[str], bool]:
    """For names: a text must hold every word of `query`, if only as "axe" is in "Greataxe"."""
    return _matcher(query, _WORD.findall(_plain(query)), "")


def answers(question: str) -> Callable[[str], bool]:
    """For prose: each word of `question` that matters must start a word of the text."""
    words = _WORD.findall(_plain(question))
    telling = [word for word in words if not _FILLER.fullmatch(word)]
    return _matcher(question, telling or words, r"\b")


def _matcher(query: str, words: list[str], start: str) -> Callable[[str], bool]:
    wanted = [_pattern(word, start) for word in words]
    if not wanted:
        return lambda text: query.strip() in text
    return lambda text: all(pattern.search(_plain(text)) for pattern in wanted)


@lru_cache(maxsize=2048)  # a whole log is searched again at each keystroke
def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKD", text.translate(_PLAIN)).casefold()
    text = _THOUSANDS.sub("", _ACCENTS.sub("", text))
    for spelling, usual in _SPELLINGS.items():
        text = re.sub(spelling, usual, text)
    return text


def _pattern(word: str, start: str) -> re.Pattern[str]:
    if word[0] in "+-":
        return re.compile(rf"{re.escape(word)}(?!\d)")
    # "armou" is on the way to a word, and must not lose it for a keystroke.
    typed = word.replace("armou", "armor")
    stem = _ENDING.sub("", typed)
    forms = {stem, _DOUBLED.sub(r"\1", stem)}
    # A stem is short, so it must be a whole word but for its ending: "rating" is not "rather".
    endings = r"(?:[bdglmnpt]?(?:ing|ed)|ation|ie[sd]|es|s|e|y)?"
    return re.compile(rf"{start}{typed}|\b(?:{'|'.join(forms)}){endings}\b")
