"""Small pieces of the sentences that rules write."""

import re
from collections.abc import Iterable


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def plural(count: int, noun: str) -> str:
    return f"{count} {noun if count == 1 else plural_of(noun)}"


def plural_of(noun: str) -> str:
    return re.sub("(?<=[^aeou])y$", "ie", noun) + "e" * noun.endswith("ss") + "s"


def listed(words: Iterable[str]) -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves "Spell DC" alone."""
    return text[:1].upper() + text[1:]


def folded(name: str) -> str:
    """The form in which two names are compared."""
    return " ".join(name.split()).casefold()


def ending_in(name: str, word: str) -> str:
    """Add a word to a name without a stutter: "Fireball damage", but "Mass healing"."""
    return name if name.lower().endswith(word) else f"{name} {word}"
