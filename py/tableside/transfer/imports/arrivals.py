"""Describe what becomes of one character in an import."""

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
    """Hold what becomes of one character in a backup."""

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
        """Tell whether the user must choose between two versions."""
        return self.usual is not None

    @property
    def is_imported(self) -> bool:
        """Tell whether the import will save this character."""
        return self.fate not in ("here", "skip")

    @property
    def news(self) -> str:
        """Return the line for their log, or ""."""
        if self.fate == "update":
            told = f"{self.result.name} is updated: {self.changes or 'nothing has changed'}."
            return f"{told} That replaces your tally." if self.replaces_tally else told
        if self.fate == "replace":
            return f"{self.result.name} is replaced by an imported copy."
        return ""
