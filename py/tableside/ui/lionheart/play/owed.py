"""Show what the levels have left to choose, each one tap from its picker."""

import htpy as h

from tableside.core.words import plural
from tableside.lionheart.character import Character
from tableside.lionheart.classes import owed_choices
from tableside.lionheart.magic import books

from ...parts.characters import companions
from ...parts.sheet import view_cache
from ...runtime import on
from ...widgets import button
from .. import feats
from ..build import corrections, level_up, offers
from ..magic import spell_picker
from . import ranks


@view_cache.section
def section(character: Character, but: str = "") -> h.Node:
    """Draw a button for each thing that is still to choose, except the kind named by `but`."""
    keys = [_key(character, owed) for owed in owed_choices.owed(character) if owed.what != but]
    if character.copying or not keys:
        return None
    return h.section(class_="row owed")[h.h2["Still to choose"], keys]


def _key(character: Character, owed: owed_choices.Owed) -> h.Node:
    """Draw the button that opens one choice."""
    match owed.what:
        case "level":
            return button(f"{plural(owed.number, 'level')} granted", on(level_up.level_form))
        case "advance":
            return button(plural(owed.number, "advance"), on(level_up.advance_form))
        case "race":
            return button("A race", on(corrections.race_form))
        case "class":
            return button("A class", on(offers.class_form))
        case "rank":
            return button(plural(owed.number, "rank"), on(ranks.picker))
        case "feat":
            return button(plural(owed.number, "feat"), on(feats.picker))
        case "companion":
            return button("A companion", on(companions.add_form))
    whose = f"{owed.caster.lower()} " if len(books.casting_classes(character)) > 1 else ""
    return button(plural(owed.number, f"{whose}spell"), on(spell_picker.picker, owed.caster))
