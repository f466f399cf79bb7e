"""One character in an import."""

from typing import Literal, NamedTuple

from tableside.core.character import Character
from tableside.storage import log

from ..copies import Standing

Fate = Literal["new", "rescued", "here", "both", "replace", "update", "skip"]
Keep = Literal["both", "replace", "skip"]
Choice = Literal[Keep, "own", "copy"]
"""To "replace" leaves them played where they were. "own" and "copy" say where that is."""
Entries = tuple[log.LogEntry, ...]


class Arrival(NamedTuple):
    """What becomes of one character in a backup."""

    sent: Character
    entries: Entries
    fate: Fate
    result: Character
    """Who stands for them on this device, before the table has had its say."""
    usual: Choice | None = None
    """If there is a choice to make between two versions, the one that suits most."""
    standing: Standing = "same"
    changes: str = ""
    """From the version that is here, such as "HP 29 → 22; gained Bless"."""
    replaces_tally: bool = False
    """Whether the copy here had other wounds or effects."""
    lost: tuple[Character, ...] = ()
    """The copies here of companions that they no longer have."""

    @property
    def clashes(self) -> bool:
        return self.usual is not None

    @property
    def is_imported(self) -> bool:
        return self.fate not in ("here", "skip")

    @property
    def news(self) -> str:
        """The line for their log."""
        if self.fate == "update":
            told = f"{self.result.name} is updated: {self.changes or 'nothing has changed'}."
            return told + " That replaces your tally." * self.replaces_tally
        return f"{self.result.name} is replaced by an imported copy." * (self.fate == "replace")
