"""One character in an import."""

from typing import Literal, NamedTuple

from tableside.core.character import Character

from . import log

Fate = Literal["new", "rescued", "here", "both", "replace", "skip"]
Entries = tuple[log.Entry, ...]


class Arrival(NamedTuple):
    """What becomes of one character in a backup."""

    sent: Character
    entries: Entries
    fate: Fate
    result: Character
    """Who stands for them on this device, before the table has had its say."""
    clashes: bool = False
    """Whether a different version is here, so that there is a choice to make."""

    @property
    def is_imported(self) -> bool:
        return self.fate not in ("here", "skip")

    @property
    def news(self) -> str:
        """The line for their log."""
        return f"{self.result.name} is replaced by an imported copy." * (self.fate == "replace")
