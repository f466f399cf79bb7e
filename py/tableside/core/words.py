"""Write the small pieces of the sentences that rules tell."""

import re
from collections.abc import Iterable


def number(value: int) -> str:
    """Write a number, with a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    """Write a number with its sign, such as "+2"."""
    return f"{value:+}".replace("-", "−")


def plural(count: int, noun: str) -> str:
    """Write a count with its noun, such as "1 round" or "3 rounds"."""
    return f"{count} {noun if count == 1 else plural_of(noun)}"


def plural_of(noun: str) -> str:
    """Return the plural of a regular noun."""
    ending = "es" if noun.endswith("ss") else "s"
    return re.sub("(?<=[^aeou])y$", "ie", noun) + ending


def listed(words: Iterable[str]) -> str:
    """Join words as "a, b and c"."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def capital(text: str) -> str:
    """Capitalise the first letter only, so that "spell DC" keeps its "DC"."""
    return text[:1].upper() + text[1:]


def folded(name: str) -> str:
    """Normalise a name's case and spacing, for comparing it with another."""
    return " ".join(name.split()).casefold()


def ending_in(name: str, word: str) -> str:
    """Add a word to a name without a stutter: "Fireball damage", but "Mass healing"."""
    return name if name.lower().endswith(word) else f"{name} {word}"
