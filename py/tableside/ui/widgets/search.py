"""Find what a player searches for, however it is spelt or punctuated."""

import re
from collections.abc import Callable

from tableside.core.spelling import plain

# A sign belongs to its number, but the dash in "19-20" or "half-orc" only parts two words.
_WORD = re.compile(r"(?<!\w)[-+]\d\w*|\w+")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:ation|ing|ie[sd]|e[sd]|(?<!s)s|e|y)$")
# A stem is short, so it must be a whole word but for its ending: "rating" is not "rather".
_ANY_ENDING = r"(?:[bdglmnpt]?(?:ing|ed)|ation|(?<=\w{3}at)ion|(?<=\w{5})ate[sd]?|ie[sd]|es|s|e|y)?"
_DOUBLED = re.compile(r"(?<=[a-z]{2})([bdglmnpt])\1$")


def matcher(query: str) -> Callable[[str], bool]:
    """Return a test of whether a text holds every word of `query`.

    It suits names, since a word can lie within another, as "axe" does in "Greataxe".
    """
    wanted = [word_pattern(word, within=True) for word in words_of(query)]
    if not wanted:
        return lambda text: query.strip() in text
    return lambda text: all(pattern.search(plain(text)) for pattern in wanted)


def words_of(query: str) -> list[str]:
    """Split a query into plain words."""
    return _WORD.findall(plain(query))


def word_pattern(word: str, *, whole: bool = False, within: bool = False) -> re.Pattern[str]:
    """Match a word with any ending. If not `whole`, it may start another, or lie `within` it."""
    if word[0] in "+-":
        return re.compile(rf"{re.escape(word)}(?!\d)")
    # "armou" is on the way to a word, and must not lose it for a keystroke.
    typed = re.sub("(arm|fav|splend)ou", r"\1or", word)
    stem = _ENDING.sub("", typed)
    forms = {stem, _DOUBLED.sub(r"\1", stem)}
    inflected = rf"\b(?:{'|'.join(forms)}){_ANY_ENDING}\b"
    if whole:
        return re.compile(inflected)
    return re.compile(f"{typed}|{inflected}" if within else rf"\b{typed}|{inflected}")
