"""Draw keypads, for entering amounts with one hand."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

import htpy as h

from tableside import dice
from tableside.core.damage import doubt_in
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.results import thrown_for, working_of
from tableside.core.words import folded

from ..runtime.controls import Control
from ..runtime.handlers import adjustment, on
from ..runtime.scene import Scene, Tap, Typed
from . import dialogs
from .basics import button
from .choices import Select
from .fields import Amount
from .forms import Form

MOST_DIGITS = 5


def number_keys(numbers: Iterable[int], control: Callable[[int], Control]) -> h.Element:
    """Draw a key for each number, with the control made for it."""
    return h.div(".numbers")[[button(str(number), control(number), "key") for number in numbers]]


class AmountPad:
    """Offer twenty common amounts that apply at a tap, and a field for any other."""

    def __init__(self, typed: Typed, called: str) -> None:
        self.other = Amount(typed, "Another amount", called=called, placeholder="25, 5+3 or 2d8+3")

    def amount(self, key: int | None) -> str:
        """Return the key that was tapped, or else what is typed, as dice text."""
        return self.other.value if key is None else str(key)

    def dialog(
        self,
        scene: Scene,
        title: str,
        state: h.Node,
        verb: str,
        control: Callable[[int | None], Control],
        step: int = 1,
    ) -> h.Element:
        """Draw the pad as a dialog. `control` takes the key tapped, or None for the field."""
        keys = number_keys(range(step, 20 * step + 1, step), control)
        return dialogs.frame(
            scene, title, h.p(".hint")[state], keys, self.other, submit=(verb, control(None))
        )


class TypedHit(NamedTuple):
    """Hold a hit's damage by type, and the working of any dice in it."""

    amounts: dict[str, int]
    working: str


class HitPad(Form):
    """Offer a keypad that fills in the amount of whichever type of damage is chosen."""

    def __init__(self, typed: Typed, types: Iterable[str]) -> None:
        self.type = Select(typed, "Type of damage", types)
        self.amounts = {
            kind: Amount(typed, f"{words} damage", called="Damage", placeholder="0, 5+3 or 2d8+3")
            for kind, words in self.type.options.items()
        }

    def hit(self, roller: dice.Roller | None = None) -> TypedHit:
        """Return the hit that is typed, rolling any dice in it.

        A type written after an amount wins. A preview passes no roller.
        """
        amounts: Counter[str] = Counter()
        rolls = []
        for kind, field in self.amounts.items():
            if not field.is_blank:
                if (doubt := doubt_in(field.value)) and folded(doubt.type) != kind:
                    either = f"{doubt.all_of_it} or {doubt.only_the_number}"
                    raise Refusal(f"How much of that is {doubt.type}? Type {either}.")
                throw = thrown_for("Damage", roller or dice.Given([]))
                rolls.append(roll := dice.roll(field.value, throw))
                for label, amount in dice.label_totals(roll).items():
                    amounts[label or kind] += max(0, amount) if roll.dice else amount
        Between(0, 10**MOST_DIGITS - 1)("Damage", amounts)
        return TypedHit(dict(+amounts), working_of(rolls))

    def type_keys(self) -> h.Element:
        """Draw a key for each type of damage, with any amount that is typed for it."""
        keys = [
            button(
                words,
                self.type.filled_with(kind),
                "type",
                note=self.amounts[kind].text[:8],
                pressed=kind == self.type.value,
            )
            for kind, words in self.type.options.items()
        ]
        return h.div(".types", role="group", aria_label=self.type.label)[keys]

    def draw(self) -> h.Node:
        field = self.amounts[self.type.value]

        def key(pressed: str) -> Control:
            return on(press, field.name, pressed).repeating()

        return h.div(".pad")[
            len(self.amounts) > 1
            and [
                self.type_keys(),
                h.p(".hint")["Tap a type, then its amount. A hit can have several."],
            ],
            field,
            h.div(".keypad")[
                [button(digit, key(digit), "key") for digit in "123456789"],
                button("Clear", key("clear")),
                button("0", key("0"), "key"),
                button("Backspace", key("back"), "icon", "delete"),
            ],
        ]


class QuickHitPad(HitPad):
    """Takes a hit at one tap, from twenty keys. Any other amount is typed, type by type."""

    def __init__(self, typed: Typed, types: Iterable[str], key: int | None = None) -> None:
        """Read the form. A `key` that was tapped is the amount of the chosen type."""
        super().__init__(typed, types)
        name = self.amounts[self.type.value].name
        self.amounts[self.type.value] = self.other = Amount(
            typed if key is None else {name: str(key)},
            "Another amount",
            name=name,
            called="Damage",
            placeholder="25, 2d8+3 or 9 + 4 fire",
        )

    def keys(self, control: Callable[[int], Control]) -> h.Element:
        """Draw the types, the keys and the field. `control` takes the key that is tapped."""
        return h.div(".pad")[self.type_keys(), number_keys(range(1, 21), control), self.other]


@adjustment
def press(tap: Tap, name: str, key: str) -> None:
    """Add a digit to a field, or take one off for "back", or empty it for "clear"."""
    text = tap.typed.get(name, "")
    text = {"back": text[:-1], "clear": ""}.get(key, text + key)
    tap.session.front[name] = text.lstrip("0")[:MOST_DIGITS] if text.isdecimal() else text
