"""Ask for damage, and show how it is being read."""

from abc import abstractmethod
from collections.abc import Iterable
from contextlib import suppress

import htpy as h

from tableside.core.damage import Damaging, covered, doubt_in, spans, without_critical
from tableside.core.refusal import Refusal
from tableside.core.words import listed, number
from tableside.dice import DiceError

from ..runtime.scene import Typed
from .choices import Question
from .fields import Code


class Damage(Code):
    """Ask for damage. Each game says what its types are, and a spell's covers all its dice."""

    least: int
    plain: str
    example: str
    advice: str

    def __init__(
        self,
        typed: Typed,
        label: str,
        saved: Damaging | None = None,
        name: str = "",
        *,
        of_a_spell: bool = False,
    ) -> None:
        written = saved.written_damage if saved else ""
        super().__init__(typed, label, written, name=name, placeholder=self.example)
        self.typed, self.of_a_spell = typed, of_a_spell

    @abstractmethod
    def type_called(self, label: str) -> str:
        """Return the game's word for the type of damage that has this label."""

    def notation(self, text: str) -> str:
        """Return typed damage as the game stores it."""
        return text

    @property
    def read(self) -> Damaging:
        """Return the damage and the critical that are typed."""
        text, critical = without_critical(self.value)
        if question := self._question():
            text = question.answer
        text = self.notation(text)
        is_covered = self.of_a_spell and self.is_touched
        return Damaging(damage=covered(text) if is_covered else text, critical=critical)

    def draw(self) -> h.Node:
        question = None
        with suppress(Refusal):
            question = self._question()
        self.hint = self.advice if self.is_blank else self._split()
        return [super().draw(), question and h.div(".whole")[question]]

    def _question(self) -> Question[str] | None:
        """Return the question to ask, if a type could cover all the damage or only its end."""
        doubt = doubt_in(without_critical(self.value)[0]) if self.is_touched else None
        if self.of_a_spell or not doubt or self.type_called(doubt.type) == self.plain:
            return None
        meanings = {doubt.all_of_it: "All of it", doubt.only_the_number: f"Only the {doubt.number}"}
        return Question(self.typed, f"How much is {doubt.type}?", meanings, name=f"{self.name}?")

    def _range(self, ends: Iterable[int]) -> str:
        return " to ".join(map(number, sorted({max(self.least, end) for end in ends})))

    def _split(self) -> str:
        """Say how much of each type the text deals, or why it cannot be read."""
        try:
            read = self.read
            types = [
                f"{self._range(ends)} {self.type_called(label)}"
                for label, ends in spans(read.damage).items()
            ]
        except (Refusal, DiceError) as refusal:
            return str(refusal)
        return f"Deals {listed(types)}" + (f", critical {read.critical}." if read.critical else ".")
