"""Fields that are typed in."""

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
    """One line of typing. `called` names it in an error, if its label would not do."""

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
        return "" if default is None else str(default)

    @property
    def is_blank(self) -> bool:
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
    @property
    def value(self) -> str:
        return typed_numbers.tidy(self.text) if self.is_touched else self.text

    @property
    def required(self) -> str:
        if self.is_blank:
            raise Refusal(f"{self.called} cannot be empty.")
        return self.value


class Code(Text):
    """Text that no keyboard should correct, such as dice."""

    keys = "text"


class Search(Text):
    keys = "search"


class Reason(Text):
    def __init__(self, typed: Typed, kept_in: str = "log") -> None:
        super().__init__(typed, f"Reason, for the {kept_in}", called="The reason")

    @property
    def value(self) -> str:
        return super().value[:300]


class Number(LineField):
    keys = "numeric"

    @staticmethod
    def written(default: object) -> str:
        return words.number(default) if isinstance(default, int) else ""

    @property
    def optional(self) -> int | None:
        return typed_numbers.whole(self.text, self.called)

    @property
    def value(self) -> int:
        if (number := self.optional) is None:
            raise Refusal(f"{self.called} needs a number.")
        return number

    @property
    def or_zero(self) -> int:
        return self.optional or 0

    @property
    def so_far(self) -> int | None:
        """For a view, which has to put up with half-typed text."""
        try:
            return self.optional
        except Refusal:
            return None


class Slashed(Number):
    """A number that others may follow, as in 34/40."""

    @property
    def optional(self) -> int | None:
        return next(iter(typed_numbers.slashed(self.text, self.called)), None)

    @property
    def rest(self) -> list[int]:
        return typed_numbers.slashed(self.text, self.called)[1:]


class Stepper(Number):
    """A number with − and + beside it, because many keypads have no minus key."""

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
    now = Number({name: tap.typed.get(name, default)}, name).so_far or 0
    tap.session.front[name] = words.number(now + by)


class Amount(LineField):
    """A number, a sum or dice."""

    keys = "text"

    @property
    def value(self) -> str:
        return typed_numbers.amount(self.text, self.called)


class Faces(LineField):
    @property
    def value(self) -> list[int]:
        return typed_numbers.faces(self.text)


class Weight(LineField):
    keys = "text"  # a decimal keypad has no slash

    @staticmethod
    def written(default: object) -> str:
        return f"{default:f}" if isinstance(default, Decimal) and default else ""

    @property
    def value(self) -> Decimal:
        return typed_numbers.weight(self.text)


class Prose(Field):
    """Several lines. With no `saves`, typing in it redraws nothing."""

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
