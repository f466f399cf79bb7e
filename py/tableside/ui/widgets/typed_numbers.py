"""Read numbers, amounts and weights as people type them.

`label` names the field in an error.
"""

import re
from decimal import Decimal

from tableside import dice
from tableside.core.damage import without_critical
from tableside.core.refusal import Refusal

# Typographic minus signs, and the full-width forms that East Asian keyboards type.
_PLAIN = str.maketrans("−–—", "---") | {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_WHOLE = re.compile(r"([+-]?) ?([0-9]{1,9}|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,2})")
_UNIT = re.compile(r"(?i) ?(?<![a-z])(hp|pe|sp|dmg|damage|points?)$")
_MEASURE = re.compile(r"(?i)(?<=[0-9]) ?(hp|pe|sp|lp|ft\.?|feet|['’])$")
_FRACTION = re.compile(r"(?:([0-9]{1,9})[ -]+)?([0-9]{1,3}) ?/ ?([1-9][0-9]{0,2})")
_FRACTIONS = str.maketrans(
    {"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4", "⅕": " 1/5", "⅛": " 1/8"}
    | {"⅒": " 1/10", "\N{FRACTION SLASH}": "/"}
)


def tidy(typed: str) -> str:
    """Return a text with single spaces between its words, and none around them."""
    return " ".join(typed.split())


def whole(typed: str, label: str) -> int | None:
    """Read a whole number, or None from a field left empty."""
    if not (typed := _plain(typed)):
        return None
    if not (found := _WHOLE.fullmatch(_MEASURE.sub("", typed))):
        raise Refusal(f"{label} must be a whole number of up to 9 digits, not “{typed[:20]}”.")
    return int(found[1] + re.sub("[, ]", "", found[2]))


def slashed(typed: str, label: str) -> list[int]:
    """Read numbers that have slashes between them, such as +13/+8 or 34/40."""
    if not (typed := _plain(typed)):
        return []
    numbers = [whole(part, label) for part in typed.split("/")]
    if None in numbers:
        raise Refusal(f"{label} needs a number on each side of a slash, not “{typed[:20]}”.")
    return [number for number in numbers if number is not None]


def amount(typed: str, label: str) -> str:
    """Read a number, a sum or dice, with or without its unit, as dice text."""
    if not (typed := _UNIT.sub("", _plain(typed))):
        raise Refusal(f"{label} needs a number.")
    if _WHOLE.fullmatch(typed):
        return re.sub("[, ]", "", typed)
    typed = without_critical(typed)[0]
    try:
        dice.check(typed)
    except dice.NotationError as error:
        hint = f" {error.reason}" if error.position else ""
        raise Refusal(
            f"{label} must be a whole number, a sum or dice, such as 7, 5+3 or 2d8+3, "
            f"not “{typed[:20]}”.{hint}"
        ) from error
    return typed


def faces(typed: str) -> list[int]:
    """Read the faces of several dice."""
    return [whole(word, "A face") or 0 for word in re.findall(r"[^\s,;+]+", typed)]


def weight(typed: str) -> Decimal:
    """Read a weight in pounds, such as 0.5, 1/2 or "3 lb"."""
    typed = re.sub(r" ?(lbs?\.?|pounds?)$", "", _plain(typed).lower().translate(_FRACTIONS)).strip()
    if not typed.strip("-"):
        return Decimal(0)
    if fraction := _FRACTION.fullmatch(typed):
        units, above, below = map(Decimal, fraction.groups("0"))
        return Decimal(f"{round(units + above / below, 6).normalize():f}")
    if re.fullmatch(r"\+?[1-9][0-9]{0,2},[0-9]{3}", typed):
        either = f"{typed.replace(',', '')} or {typed.replace(',', '.')}"
        raise Refusal(f"A weight of “{typed}” can be read two ways. Type {either}.")
    if not re.fullmatch(r"\+?([0-9]{1,9}[.,]?|[0-9]{0,9}[.,][0-9]{1,9})", typed):
        raise Refusal(f"A weight is a number of pounds, such as 0.5 or 1/2, not “{typed[:20]}”.")
    return Decimal(typed.replace(",", "."))


def _plain(typed: str) -> str:
    return tidy(typed).translate(_PLAIN)
