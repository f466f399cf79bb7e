"""Move the save against a special attack into its aim."""

from ..unchecked import Document, changed
from .characters import with_characters


def migrate(data: Document, holds: str) -> Document:
    """Make each special attack that has a DC an area, with the save that it had."""
    return with_characters(data, holds, "lionheart", _character)


def _character(character: Document) -> Document:
    return changed(character, "specials", _special)


def _special(special: Document) -> Document:
    rest = {name: value for name, value in special.items() if name not in ("save", "negates")}
    if special.get("dc") is None:
        return rest
    test = "negates" if special.get("negates") else "half"
    return {"aim": {"reach": "several", "test": test, "save": special.get("save", "Reflex")}} | rest
