"""Limit what is stored. Limits sit on the types, so forms and imports meet the same ones."""

import re
from collections.abc import Callable, Mapping, Sized
from dataclasses import fields
from functools import cache, lru_cache
from typing import Annotated, Any, NamedTuple, NoReturn, get_args

from tableside import dice

from .refusal import Refusal

# Control characters other than line breaks and tabs, and halves of a surrogate pair.
_NOT_TEXT = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


class Between(NamedTuple):
    """Limit a number, or each number in a tuple or mapping. `label` replaces the field's name."""

    lowest: int
    highest: int
    label: str = ""

    def __call__(self, label: str, value: Any) -> None:
        if type(value) is int and self.lowest <= value <= self.highest:
            return
        if isinstance(value, Mapping):
            for key, number in value.items():
                if not self.lowest <= number <= self.highest:
                    self._refuse(f"{self.label or label} ({key})")
        elif isinstance(value, tuple):
            for number in value:
                self(label, number)
        elif not self.lowest <= value <= self.highest:
            self._refuse(self.label or label)

    def _refuse(self, label: str) -> NoReturn:
        span = f"{self.lowest:,} to {self.highest:,}".replace("-", "−")
        raise Refusal(f"{label} must be from {span}.")


class Text(NamedTuple):
    """Limit the length of a text, and refuse control characters."""

    longest: int
    required: bool = False

    def __call__(self, label: str, text: str) -> None:
        if self.required and not text.strip():
            raise Refusal(f"{label} cannot be empty.")
        if len(text) > self.longest:
            raise Refusal(f"{label} can be {self.longest:,} characters long, not {len(text):,}.")
        if _NOT_TEXT.search(text):
            raise Refusal(f"{label} holds a character that is not text.")


class Most(NamedTuple):
    """Limit the number of entries in a collection."""

    entries: int

    def __call__(self, label: str, entries: Sized) -> None:
        if len(entries) > self.entries:
            raise Refusal(f"{label} can hold {self.entries:,} entries at most.")


def numbered(label: str, entries: Any) -> None:
    """Refuse a list unless each entry has a key of its own."""
    keys = {entry.key for entry in entries}
    if len(keys) < len(entries) or 0 in keys:
        raise Refusal(f"{label} must each have a key of their own, from 1 up.")


def _dice_text(label: str, text: str) -> None:
    try:
        if text:
            dice.parse(text)
    except dice.DiceError as error:
        raise Refusal(f"{label}: {error}") from error


def _identifier(label: str, text: str) -> None:
    if not re.fullmatch("[0-9a-z]{0,32}", text):
        raise Refusal(f"{label} can be up to 32 small letters and digits.")


def _jpeg(label: str, text: str) -> None:
    if text and not _is_jpeg(text):
        raise Refusal(f"{label} must be a JPEG picture in Base64, of 20,000 letters at most.")


@lru_cache(maxsize=64)  # every change to a character checks it again
def _is_jpeg(text: str) -> bool:
    return len(text) <= 20_000 and bool(re.fullmatch("/9j/[A-Za-z0-9+/]*={0,2}", text))


MAX_ENTRIES = 500

Id = Annotated[str, _identifier]
Key = Annotated[int, Between(0, 1_000_000)]
Name = Annotated[str, Text(80, required=True)]
OptionalName = Annotated[str, Text(80)]
Sentence = Annotated[str, Text(500)]
Prose = Annotated[str, Text(50_000)]
DiceText = Annotated[str, _dice_text]
Picture = Annotated[str, _jpeg]
Bonus = Annotated[int, Between(-999, 999)]
Count = Annotated[int, Between(0, 1_000_000)]
Amount = Annotated[int, Between(-1_000_000, 1_000_000)]
Time = Annotated[int, Between(0, 2**35, "The time")]
Difficulty = Annotated[int | None, Between(-999, 999, "The DC")]


class Checked:
    """Make a dataclass refuse any field that is outside the limits on its type."""

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        # The build strips docstrings, and @dataclass is slow to write one from the signature.
        cls.__doc__ = cls.__doc__ or cls.__name__
        super().__init_subclass__()

    def __post_init__(self) -> None:
        kind: type = type(self)
        for name, label, check, passed in _checks(kind):
            # `replace` hands most fields on unchanged, and they need not be checked again.
            # Checking them would add 7% to a tap's own work.
            if (value := getattr(self, name)) is not None and value is not passed[0]:
                check(label, value)
                if type(value) in (int, str, tuple):
                    passed[0] = value
        self.check()

    def check(self) -> None:
        """Refuse fields that contradict each other."""


@cache
def _checks(kind: type) -> list[tuple[str, str, Callable[[str, Any], None], list[object]]]:
    """List a class's checks, each with a place for the last immutable value that passed it."""
    return [
        (field.name, field.name.replace("_", " ").strip().capitalize(), check, [None])
        for field in fields(kind)
        if hasattr(field.type, "__metadata__")
        for check in get_args(field.type)[1:]
    ]


def positive(label: str, amount: int) -> None:
    """Refuse an amount that is not from 1 to 1,000,000, calling it `label`."""
    Between(1, 1_000_000)(label, amount)
