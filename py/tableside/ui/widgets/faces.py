"""Draw a character's face: their portrait, or else an emblem."""

from functools import lru_cache
from zlib import crc32

import htpy as h
from markupsafe import Markup

from tableside.core.character import Character

# Each is dark enough to carry a pale initial.
_FIELDS = ("#8f2a24", "#1f5a64", "#2f5d37", "#38458c", "#63316e", "#80440f")
_DIVISIONS = (
    "M6 0h6v12H6z",  # halved
    "M0 0h6v12h6V6H0z",  # quartered
    "M0 0l12 12H0z",  # on the slant
    "M0 12V9l6-6 6 6v3z",  # a peak
    "M0 0l12 12V0L0 12z",  # quartered on the slant
    "M4 0h4v4h4v4H8v4H4V8H0V4h4z",  # a cross
    "M6 0l6 6-6 6-6-6z",  # a lozenge
    "M0 0h12v2H0zm0 4h12v2H0zm0 4h12v2H0z",  # bars
    "M6 0l1.2 3.1 3-1.3-1.3 3L12 6 8.9 7.2l1.3 3-3-1.3L6 12 4.8 8.9l-3 1.3 1.3-3L0 6l3.1-1.2"
    "-1.3-3 3 1.3z",  # a star
)


def face(character: Character) -> Markup:
    """Draw a character's face, sized by --face in CSS. Screen readers skip it."""
    if character.portrait:
        return _portrait(character.game, character.portrait)
    initial = next((letter for letter in character.name if letter.isalnum()), "")
    return _emblem(character.game, character.id or character.name, initial.upper()[:1])


def _portrait(game: str, jpeg: str) -> Markup:
    """Draw a photo, framed in the game's shape."""
    picture = h.img(src=f"data:image/jpeg;base64,{jpeg}", alt="")
    return Markup(h.span(class_=["face", game], aria_hidden="true")[picture])


@lru_cache(maxsize=200)
def _emblem(game: str, seed: str, initial: str) -> Markup:
    """Draw a coat of arms, whose colour and pattern follow from `seed`."""
    lot, field = divmod(crc32(seed.encode()), len(_FIELDS))
    arms = Markup(
        '<svg viewBox="0 0 12 12"><path fill="{}" d="M0 0h12v12H0z"></path>'
        '<path opacity=".42" d="{}"></path></svg>'
    ).format(_FIELDS[field], _DIVISIONS[lot % len(_DIVISIONS)])
    # CSS draws the initial, so that it is no part of the words around the face.
    return Markup(h.span(class_=["face", game], aria_hidden="true", data_initial=initial)[arms])
