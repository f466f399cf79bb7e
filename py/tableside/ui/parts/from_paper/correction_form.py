"""The dialog in which a wrong fact is put right, with a reason for the log."""

from abc import abstractmethod
from typing import Generic

import htpy as h
from markupsafe import Markup

from tableside.core import paper
from tableside.core.character import C, Outcome

from ...runtime import Control, Scene, Typed
from ...widgets import Form, Reason, button, dialogs, table


def opener(control: Control) -> Markup:
    return button("Correct by hand", control, "", "pencil")


class Correction(Form, Generic[C]):
    def __init__(self, typed: Typed, character: C) -> None:
        self.character = character
        self.reason: Reason | None = Reason(typed)
        """None for a first choice, which corrects nothing."""

    @abstractmethod
    def corrected(self, reason: str) -> Outcome[C]: ...

    def outcome(self) -> Outcome[C]:
        return self.corrected(self.reason.required if self.reason else "")

    def _foreseen(self) -> h.Node:
        outcome = self.corrected("")
        moves = paper.moves(self.character, outcome.character)
        then = "Corrected" if self.reason else "Then"
        return [h.p[outcome.told], bool(moves) and table(("Number", "Now", then), moves)]

    def dialog(self, scene: Scene, title: str, submit: Control, also: h.Node = None) -> h.Element:
        preview = dialogs.preview(self._foreseen)
        verb = "Correct" if self.reason else "Choose"
        return dialogs.frame(
            scene, title, self, self.reason, preview, also=also, submit=(verb, submit)
        )
