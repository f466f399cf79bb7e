"""Define the fields that are typed in."""

from decimal import Decimal

import htpy as h

from tableside.core import words
from tableside.core.refusal import Refusal

from ..runtime.controls import Control
from ..runtime.handlers import adjustment, on
from ..runtime.scene import Tap, Typed
from . import typed_numbers
from .basics import button
from .forms import Field


class LineField(Field):
    """Ask for one line of typing. `called` names it in an error, if its label would not do."""

    keys: str | None = None
    """The keyboard to ask for. Any but the usual one also turns off capitals and spelling."""
    form: str | None = None
    """The id of the form that it belongs to, if not the one around it."""

    def __init__(
        self,
        typed: Typed,
        label: str,
        default: object = None,
        *,
        name: str = "",
        called: str = "",
        hint: str = "",
        placeholder: str = "",
        saves: Control | None = None,
    ) -> None:
        super().__init__(typed, label, self.written(default), name)
        self.called, self.hint, self.placeholder = called or label, hint, placeholder
        self.saves = saves

    @staticmethod
    def written(default: object) -> str:
        """Return a default as the field shows it."""
        return "" if default is None else str(default)

    @property
    def is_blank(self) -> bool:
        """Tell whether it holds nothing but spaces."""
        return not self.text.strip()

    def draw(self) -> h.Node:
        field = h.label[h.span[self.label], self._input()]
        return h.div(class_=["field", self.keys])[field, self.hint and h.small[self.hint]]

    def _input(self, label: str | None = None) -> h.VoidElement:
        return h.input(
            type="text",
            name=self.name,
            value=self.text,
            form=self.form,
            inputmode=self.keys,
            placeholder=self.placeholder or None,
            autocomplete="off",
            autocapitalize=self.keys and "off",
            spellcheck=self.keys and "false",
            aria_label=label,
            data_saves=self.saves and self.saves.name,
            data_with=self.saves and self.saves.data,
        )


class Text(LineField):
    """Ask for a line of text."""

    @property
    def value(self) -> str:
        """Return the text, with its spaces tidied if the player typed it."""
        return typed_numbers.tidy(self.text) if self.is_touched else self.text

    @property
    def required(self) -> str:
        """Return the text, or refuse if it is blank."""
        if self.is_blank:
            raise Refusal(f"{self.called} cannot be empty.")
        return self.value


class Code(Text):
    """Ask for text that no keyboard should correct, such as dice."""

    keys = "text"


class Search(Text):
    """Ask for words to search for."""

    keys = "search"


class Reason(Text):
    """Ask for the reason for a correction."""

    def __init__(self, typed: Typed, kept_in: str = "log") -> None:
        super().__init__(typed, f"Reason, for the {kept_in}", called="The reason")

    @property
    def value(self) -> str:
        """Return the reason, cut to 300 letters."""
        return super().value[:300]


class Number(LineField):
    """Ask for a whole number."""

    keys = "numeric"

    @staticmethod
    def written(default: object) -> str:
        return words.number(default) if isinstance(default, int) else ""

    @property
    def optional(self) -> int | None:
        """Return the number, or None if the field is blank."""
        return typed_numbers.whole(self.text, self.called)

    @property
    def value(self) -> int:
        """Return the number, or refuse if the field is blank."""
        if (number := self.optional) is None:
            raise Refusal(f"{self.called} needs a number.")
        return number

    @property
    def or_zero(self) -> int:
        """Return the number, or 0 if the field is blank."""
        return self.optional or 0

    @property
    def so_far(self) -> int | None:
        """Return the number, or None if it cannot be read, for a view to use as it is typed."""
        try:
            return self.optional
        except Refusal:
            return None


class Slashed(Number):
    """Ask for a number that others may follow, as in 34/40."""

    @property
    def optional(self) -> int | None:
        return next(iter(typed_numbers.slashed(self.text, self.called)), None)

    @property
    def rest(self) -> list[int]:
        """Return the numbers after the first."""
        return typed_numbers.slashed(self.text, self.called)[1:]


class Stepper(Number):
    """Ask for a number, with − and + beside it because many keypads have no minus key."""

    def draw(self) -> h.Node:
        lower, higher = (on(nudge, self.name, self.default, by).repeating() for by in (-1, 1))
        return h.div(".field.numeric.stepped")[
            h.span(aria_hidden="true")[self.label],
            h.div(".stepper")[
                button(f"Lower {self.label}", lower, "icon", "minus"),
                self._input(self.label),
                button(f"Raise {self.label}", higher, "icon", "plus"),
            ],
            self.hint and h.small[self.hint],
        ]


@adjustment
def nudge(tap: Tap, name: str, default: str, by: int) -> None:
    """Add `by` to the number in a stepper."""
    now = Number({name: tap.typed.get(name, default)}, name).so_far or 0
    tap.session.front[name] = words.number(now + by)


class Amount(LineField):
    """Ask for a number, a sum or dice."""

    keys = "text"

    @property
    def value(self) -> str:
        """Return the amount as dice text."""
        return typed_numbers.amount(self.text, self.called)


class Faces(LineField):
    """Ask what some real dice show."""

    @property
    def value(self) -> list[int]:
        """Return the faces, in the order typed."""
        return typed_numbers.faces(self.text)


class Weight(LineField):
    """Ask for a weight, as a decimal or a fraction."""

    keys = "text"  # a decimal keypad has no slash

    @staticmethod
    def written(default: object) -> str:
        return f"{default:f}" if isinstance(default, Decimal) and default else ""

    @property
    def value(self) -> Decimal:
        """Return the weight in pounds."""
        return typed_numbers.weight(self.text)


class Prose(Field):
    """Ask for several lines. With no `saves`, typing in it redraws nothing."""

    def __init__(
        self,
        typed: Typed,
        label: str,
        default: str = "",
        *,
        rows: int = 6,
        saves: Control | None = None,
    ) -> None:
        super().__init__(typed, label, default)
        self.value, self.rows, self.saves = self.text, rows, saves

    def draw(self) -> h.Node:
        area = h.textarea(
            name=self.name,
            rows=self.rows,
            aria_label=self.label,
            data_saves=self.saves and self.saves.name,
            data_with=self.saves and self.saves.data,
        )
        # HTML drops one line break after the tag.
        return h.div(".field.wide")[h.label[h.span[self.label], area["\n" + self.text]]]
