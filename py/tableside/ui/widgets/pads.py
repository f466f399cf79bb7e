"""Draw keypads, for entering amounts with one hand."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

import htpy as h

from tableside import dice
from tableside.core.damage import doubt_in
from tableside.core.explained import Explained
from tableside.core.hits import ReducedDamage
from tableside.core.limits import Between
from tableside.core.refusal import Refusal
from tableside.core.results import thrown_for, working_of
from tableside.core.words import folded, number, signed

from ..runtime.controls import Control
from ..runtime.handlers import adjustment, on
from ..runtime.scene import Scene, Tap, Typed
from . import dialogs
from .basics import button
from .choices import Select, Tick
from .fields import Amount

MOST_DIGITS = 5
_OTHER = "Another amount"


def number_keys(numbers: Iterable[int], control: Callable[[int], Control]) -> h.Element:
    """Draw a key for each number, with the control made for it."""
    return h.div(".numbers")[[button(str(number), control(number), "key") for number in numbers]]


class AmountPad:
    """Offer twenty common amounts that apply at a tap, and a field for any other."""

    def __init__(self, typed: Typed, called: str) -> None:
        self.other = Amount(typed, _OTHER, called=called, placeholder="25, 5+3 or 2d8+3")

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


class HitPad:
    """Take a hit at one tap, from twenty keys. Any other amount is typed.

    With **Several types** ticked, a key fills in the chosen type's amount, and the hit waits.
    """

    def __init__(self, typed: Typed, types: Iterable[str], key: int | None = None) -> None:
        """Read the form. A `key` that was tapped is the amount of the chosen type."""
        self.type = Select(typed, "Type of damage", types)
        self.several = Tick(typed, "Several types")
        lit = self.type.value
        if self.several.value:
            names = {kind: f"{words} damage" for kind, words in self.type.options.items()}
            if not any(name in typed for name in names.values()):
                typed = {names[lit]: typed.get(_OTHER, "")}  # what was typed before the tick
        else:
            names = {lit: _OTHER}  # one amount, whichever of it and its type comes first
            typed = typed if key is None else {_OTHER: str(key)}
        example = "25, 2d8+3 or 9 + 4 fire"
        self.amounts = {
            kind: Amount(typed, _OTHER, name=name, called="Damage", placeholder=example)
            for kind, name in names.items()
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

    @property
    def hint(self) -> str:
        """Say what a key will do."""
        return "Tap each type, then its amount." if self.several.value else "A key applies at once."

    def _type_keys(self) -> h.Element:
        """Draw a key for each type of damage, with any amount that is typed for it."""
        shown = self.amounts[self.type.value]
        keys = [
            button(
                words,
                on(choose_type, self.type.name, kind, shown.name, shown.text),
                "type",
                note=self.amounts[kind].text[:8] if self.several.value else "",
                pressed=kind == self.type.value,
            )
            for kind, words in self.type.options.items()
        ]
        return h.div(".types", role="group", aria_label=self.type.label)[keys]

    def keys(self, control: Callable[[int], Control]) -> h.Element:
        """Draw the types, the keys and the field. `control` takes the key that is tapped."""
        other = self.amounts[self.type.value]
        keys = number_keys(range(1, 21), other.filled_with if self.several.value else control)
        return h.div(".pad")[self._type_keys(), keys, h.div(".other")[other, self.several]]

    def dialog(
        self,
        scene: Scene,
        name: str,
        state: str,
        details: h.Node,
        control: Callable[[int | None], Control],
    ) -> h.Element:
        """Draw the pad for one character. `details` come after the keys, so that no key moves."""
        columns = h.div(".columns")[self.keys(control), h.div[details]]
        title, submit = f"Damage to {name}", ("Take damage", control(None))
        return dialogs.frame(
            scene, title, h.p(".hint")[state], columns, submit=submit, style="wide"
        )


@adjustment
def choose_type(tap: Tap, field: str, kind: str, amount_field: str, amount: str) -> None:
    """Choose a type of damage, and keep the amount on show for the field that it is in."""
    tap.session.front.setdefault(amount_field, amount)
    tap.session.front[field] = kind


def reductions(hit: ReducedDamage, *result: h.Node) -> h.Node:
    """Draw what is taken off each type of damage, the total that is left, and then `result`."""
    return [
        h.ul(".reductions")[[_reduced(step) for step in hit.steps.values()]],
        h.p(".taken")[h.strong(".total")[hit.value], " taken", result],
    ]


def _reduced(step: Explained) -> h.Element:
    """Draw one type of damage, and what is taken off it."""
    first, *rest = step.parts
    taken_off = [
        h.span[part.label, " ", part.counted and h.b[signed(part.amount)], f" {part.note}".rstrip()]
        for part in rest
        if part.amount or not part.counted
    ]
    dealt = h.span[first.label, " ", h.b[number(first.amount)]]
    return h.li[h.span[dealt, taken_off], h.b[number(step.value)]]
