"""Save a sheet's notes and name as they are typed."""

from dataclasses import replace
from typing import Any

from tableside.core.character import Character, Outcome

from ...runtime import Tap, Typed, adjustment, on
from ...widgets import Prose, Text

UNNAMED = "Nameless hero"
_NAMED_HERE = "named here"


def area(typed: Typed, character: Character, field: str, rows: int = 12) -> Prose:
    """Return a text area that saves one field of a character, such as "notes"."""
    saved = getattr(character, field)
    return Prose(typed, field.capitalize(), saved, rows=rows, saves=on(write, field))


@adjustment
def write(tap: Tap, field: str) -> None:
    """Save what is typed in a text area. One run of typing is one step of undo."""
    character = tap.character(Character)
    written = area(tap.typed, character, field)
    change: dict[str, Any] = {field: written.value}
    outcome = Outcome(replace(character, **change), "")
    tap.commit(outcome, f"Wrote in {character.name}’s {field}.", run=f"{character.id} {field}")
    tap.forget(written.name)  # only refused text stays, so another tab's edit shows through


def name_field(typed: Typed, character: Character) -> Text:
    """Return a builder's field for the name. A rename from elsewhere replaces what was typed."""
    current = typed.get(_NAMED_HERE, character.name) == character.name
    return _name(typed if current else {}, character)


def _name(typed: Typed, character: Character) -> Text:
    """Return the field for the name, which is blank until there is one."""
    named = "" if character.name == UNNAMED else character.name
    return Text(typed, "Name", named, placeholder=UNNAMED, saves=on(write_name))


@adjustment
def write_name(tap: Tap) -> None:
    """Save the name as it is typed."""
    character = tap.character(Character)
    tap.session.fields[_NAMED_HERE] = character.name  # so that refused text stays on show
    named = replace(character, name=_name(tap.typed, character).value or UNNAMED)
    tap.commit(Outcome(named), f"Named {named.name}.", run=f"{named.id} name")
    tap.session.fields[_NAMED_HERE] = named.name
