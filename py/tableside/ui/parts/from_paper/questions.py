"""Ask what copying from paper asks in any game."""

from collections.abc import Mapping
from typing import Generic, TypeVar

import htpy as h

from tableside.core.words import listed

from ...runtime import Typed
from ...widgets import Form, Number, Radios

S = TypeVar("S", bound=str)


class Scores(Form, Generic[S]):
    """Ask for a number for each score. One left blank counts as `usual`."""

    def __init__(self, typed: Typed, names: Mapping[S, str], usual: int) -> None:
        self.usual = usual
        self.fields = {s: Number(typed, name, placeholder=str(usual)) for s, name in names.items()}

    @property
    def value(self) -> dict[S, int]:
        """Return each score, as typed or as usual."""
        return {
            s: self.usual if field.is_blank else field.value for s, field in self.fields.items()
        }

    @property
    def skipped(self) -> str:
        """Point out the blanks, once some scores have been typed."""
        blank = [field.label for field in self.fields.values() if field.is_blank]
        if len(blank) in (0, len(self.fields)):
            return ""
        verb = "is blank, and counts" if len(blank) == 1 else "are blank, and count"
        return f"{listed(blank)} {verb} as {self.usual}."

    def draw(self) -> h.Node:
        return h.div(".scores")[list(self.fields.values())]


def includes_race(typed: Typed, scores: str) -> Radios[bool]:
    """Return the field that asks whether the typed scores include the race."""
    answers = {True: "Yes, as on the paper", False: "No, add it"}
    return Radios(typed, f"Do the {scores} already include the race?", answers)
