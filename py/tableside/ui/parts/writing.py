"""Text on a sheet that is saved as it is typed."""

from dataclasses import replace
from typing import Any

import htpy as h

from tableside.core.character import Character, Outcome

from ..controls import adjustment, on
from ..scene import Scene, Tap
from ..widgets import fields

UNNAMED = "Nameless hero"


def area(character: Character, scene: Scene, field: str, rows: int = 12) -> h.Element:
    # Only text that was refused stays in the form; otherwise another tab's edit shows through.
    text = scene.form.get(f"write:{field}", getattr(character, field))
    return fields.prose(field.capitalize(), f"write:{field}", text, on(write), rows)


@adjustment
def write(tap: Tap) -> None:
    character, name = tap.character(Character), tap.form["_typed"]
    field = name.removeprefix("write:")
    change: dict[str, Any] = {field: tap.form[name]}
    outcome = Outcome(replace(character, **change), "")
    tap.save(f"Wrote in {character.name}’s {field}.", [outcome], run=f"{character.id} {field}")
    del tap.session.fields[name]


def name_field(character: Character, scene: Scene) -> h.Element:
    """For a builder: empty until the player has named the character."""
    if scene.form.get("_named") != character.name:  # by Rename or another tab, not by typing here
        scene.form.pop("name", None)
        scene.form["_named"] = character.name
    named = "" if character.name == UNNAMED else character.name
    return fields.text(scene.form, "Name", "name", named, placeholder=UNNAMED, saves=on(write_name))


@adjustment
def write_name(tap: Tap) -> None:
    named = replace(tap.character(Character), name=tap.form.text("name") or UNNAMED)
    tap.save(f"Named {named.name}.", [Outcome(named, "")], run=f"{named.id} name")
    tap.session.fields["_named"] = named.name
