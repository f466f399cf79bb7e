"""Fields as people type them."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

from tableside import dice
from tableside.core.refusal import Refusal

if TYPE_CHECKING:
    from decimal import Decimal

S = TypeVar("S", bound=str)

# Typographic minus signs, and the full-width forms that East Asian keyboards type.
_PLAIN = str.maketrans("−–—", "---") | {code + 0xFEE0: code for code in range(0x21, 0x7F)}
# Word's line break and page break become ours. Other control characters are never meant.
_CLEAN = (
    dict.fromkeys([*range(0x09), *range(0x0E, 0x20)], "")
    | dict.fromkeys([0x0B, 0x0C], "\n")
    | dict.fromkeys(range(0xD800, 0xE000), "\N{REPLACEMENT CHARACTER}")
)
_WHOLE = re.compile(r"([+-]?) ?([0-9]{1,9}|[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,2})")
_UNIT = re.compile(r"(?i) ?(?<![a-z])(hp|pe|sp|dmg|damage|points?)$")
_FRACTION = re.compile(r"(?:([0-9]{1,9})[ -]+)?([0-9]{1,3}) ?/ ?([1-9][0-9]{0,2})")
_FRACTIONS = str.maketrans(
    {"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4", "⅕": " 1/5", "⅛": " 1/8"}
    | {"⅒": " 1/10", "\N{FRACTION SLASH}": "/"}
)


def cleaned(typed: str) -> str:
    """Pasted text without the characters that no save can hold."""
    return typed.translate(_CLEAN)


class Form(dict[str, str]):
    """What has been typed, ticked and tapped, by field name. `label` names a field in errors."""

    def text(self, name: str) -> str:
        return " ".join(self.get(name, "").split())

    def required(self, name: str, label: str) -> str:
        if not (text := self.text(name)):
            raise Refusal(f"{label} cannot be empty.")
        return text

    def flag(self, name: str) -> bool:
        return bool(self.get(name))

    def ticked(self, group: str) -> list[str]:
        prefix = f"{group}:"
        return [
            name.removeprefix(prefix) for name in self if name.startswith(prefix) and self[name]
        ]

    def choice(self, name: str, options: Iterable[S]) -> S:
        for option in options:
            if option == self.get(name):
                return option
        raise Refusal(f"Choose the {name}.")

    def optional(self, name: str, label: str = "") -> int | None:
        """A whole number, or None for a field left empty."""
        if not (typed := self._plain(name)):
            return None
        if not (found := _WHOLE.fullmatch(typed)):
            label = label or name.capitalize()
            raise Refusal(f"{label} must be a whole number of up to 9 digits, not “{typed[:20]}”.")
        return int(found[1] + re.sub("[, ]", "", found[2]))

    def whole(self, name: str, label: str = "") -> int:
        if (value := self.optional(name, label)) is None:
            raise Refusal(f"{label or name.capitalize()} needs a number.")
        return value

    def or_zero(self, name: str, label: str = "") -> int:
        return self.optional(name, label) or 0

    def dice(self, name: str, label: str) -> str:
        """An amount as dice text: a number, a sum or dice, with or without its unit."""
        if not (typed := _UNIT.sub("", self._plain(name))):
            raise Refusal(f"{label} needs a number.")
        if _WHOLE.fullmatch(typed):
            return re.sub("[, ]", "", typed)
        try:
            dice.parse(typed)
        except dice.NotationError as error:
            hint = f" {error.reason}" if error.position else ""
            raise Refusal(
                f"{label} must be a whole number, a sum or dice, such as 7, 5+3 or 2d8+3, "
                f"not “{typed[:20]}”.{hint}"
            ) from error
        return typed

    def reason(self) -> str:
        return self.required("reason", "The reason")[:300]

    def faces(self, name: str) -> list[int]:
        words = re.findall(r"[^\s,;+]+", self.text(name))
        return [Form(face=word).whole("face", "A face") for word in words]

    def peek(self, name: str) -> int | None:
        """A number for a preview, which has to put up with half-typed text."""
        try:
            return self.optional(name)
        except Refusal:
            return None

    def weight(self, name: str) -> "Decimal":
        from decimal import Decimal  # costs start-up time, and only LiMa needs it

        typed = self._plain(name).lower().translate(_FRACTIONS)
        typed = re.sub(r" ?(lbs?\.?|pounds?)$", "", typed).strip()
        if not typed.strip("-"):
            return Decimal(0)
        if fraction := _FRACTION.fullmatch(typed):
            whole, above, below = map(Decimal, fraction.groups("0"))
            return Decimal(f"{round(whole + above / below, 6).normalize():f}")
        if re.fullmatch(r"\+?[1-9][0-9]{0,2},[0-9]{3}", typed):
            either = f"{typed.replace(',', '')} or {typed.replace(',', '.')}"
            raise Refusal(f"A weight of “{typed}” can be read two ways. Type {either}.")
        if not re.fullmatch(r"\+?([0-9]{1,9}[.,]?|[0-9]{0,9}[.,][0-9]{1,9})", typed):
            raise Refusal(
                f"A weight is a number of pounds, such as 0.5 or 1/2, not “{typed[:20]}”."
            )
        return Decimal(typed.replace(",", "."))

    def _plain(self, name: str) -> str:
        return self.text(name).translate(_PLAIN)
