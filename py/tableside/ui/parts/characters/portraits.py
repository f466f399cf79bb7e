"""Change a character's face. static/js/portrait.js scales the photo down."""

from dataclasses import replace

import htpy as h

from tableside.core.character import Character, Outcome
from tableside.core.refusal import Refusal

from ...runtime import Scene, Tap, character_dialog, move, on
from ...widgets import dialogs, remove_button
from ...widgets.faces import face
from ...widgets.icons import icon

_FIELD = "portrait"


def face_button(character: Character) -> h.Element:
    """Draw a character's face, as the button that changes it."""
    key = h.button(
        on(form).attributes, type="button", class_="plain sitter", aria_label="Change the portrait"
    )
    return key[face(character), not character.portrait and icon("camera")]


@character_dialog
def form(character: Character, scene: Scene) -> h.Node:
    """Draw the form that takes a photo."""
    photo = h.input(type="file", accept="image/*", data_portrait=True)
    return dialogs.frame(
        scene,
        f"{character.name}’s portrait",
        face(character),
        h.div(".field")[h.label[h.span["A photo or a drawing"], photo]],
        h.input(type="hidden", name=_FIELD, data_saves=on(save).name),
        h.p(".hint")[
            "It is cut square and made small on this device. Backups keep it, and QR codes and "
            "links leave it out."
        ],
        also=bool(character.portrait) and remove_button(on(remove)),
        style="portrait",
    )


@move
def save(character: Character, tap: Tap) -> Outcome[Character]:
    """Make the chosen photo the character's portrait."""
    if not (jpeg := tap.typed.get(_FIELD)):
        raise Refusal("That file is not a picture that this browser can open. Try a JPEG or a PNG.")
    return Outcome(replace(character, portrait=jpeg), f"{character.name} has a new portrait.")


@move
def remove(character: Character, tap: Tap) -> Outcome[Character]:
    """Remove the character's portrait."""
    return Outcome(replace(character, portrait=""), f"{character.name}’s portrait is removed.")
