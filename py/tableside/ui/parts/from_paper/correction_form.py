"""Draw the dialog in which a wrong fact is put right, with a reason for the log."""

from abc import abstractmethod
from typing import Generic

import htpy as h
from markupsafe import Markup

from tableside.core import paper
from tableside.core.character import C, Outcome

from ...runtime import Control, Scene, Typed
from ...widgets import Form, Reason, button, dialogs, table


def opener(control: Control) -> Markup:
    """Draw the button that opens a correction."""
    return button("Correct by hand", control, "", "pencil")


class Correction(Form, Generic[C]):
    """Ask for a correction and its reason. A subclass adds the fields, and `corrected`."""

    def __init__(self, typed: Typed, character: C) -> None:
        self.character = character
        self.reason: Reason | None = Reason(typed)
        """None for a first choice, which corrects nothing."""

    @abstractmethod
    def corrected(self, reason: str) -> Outcome[C]:
        """Run the rule that makes the correction."""

    def outcome(self) -> Outcome[C]:
        """Make the correction, or refuse if it lacks a reason."""
        return self.corrected(self.reason.required if self.reason else "")

    def _foreseen(self) -> h.Node:
        """Draw what the correction would do, and the numbers that it would move."""
        outcome = self.corrected("")
        moves = paper.moves(self.character, outcome.character)
        then = "Corrected" if self.reason else "Then"
        return [h.p[outcome.told], bool(moves) and table(("Number", "Now", then), moves)]

    def dialog(self, scene: Scene, title: str, submit: Control, also: h.Node = None) -> h.Element:
        """Draw the whole dialog: the fields, the reason and a preview."""
        preview = dialogs.preview(self._foreseen)
        verb = "Correct" if self.reason else "Choose"
        return dialogs.frame(
            scene, title, self, self.reason, preview, also=also, submit=(verb, submit)
        )
