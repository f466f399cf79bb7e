"""Read dates written as 2027-03-14, without `datetime`, which would slow every start."""

import re

from tableside.core.refusal import Refusal

_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
_WEEKDAYS = ("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")


def check(label: str, text: str) -> None:
    """Refuse text that is not a real date."""
    _parts(text)


def in_words(text: str) -> str:
    """Write a date out, such as "Friday 1 January 2027"."""
    year, month, day = _parts(text)
    past = year - 1
    count = past * 365 + past // 4 - past // 100 + past // 400 + sum(_lengths(year)[: month - 1])
    return f"{_WEEKDAYS[(count + day) % 7]} {day} {_MONTHS[month - 1]} {year}"


def _parts(text: str) -> tuple[int, int, int]:
    if re.fullmatch("[1-9][0-9]{3}-[0-9]{2}-[0-9]{2}", text):
        year, month, day = map(int, text.split("-"))
        if 1 <= month <= len(_MONTHS) and 1 <= day <= _lengths(year)[month - 1]:
            return year, month, day
    raise Refusal("Write the date as year, month and day, such as 2027-03-14.")


def _lengths(year: int) -> tuple[int, ...]:
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return 31, 28 + is_leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31
