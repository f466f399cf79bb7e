"""Offer a class's rules to a hero who has none, with all that they would change."""

import htpy as h

from tableside.core import paper
from tableside.core.refusal import Refusal
from tableside.core.words import listed
from tableside.lionheart.character import Character, Class, Outcome
from tableside.lionheart.classes import adoption
from tableside.storage import packs

from ...parts.library import shelf
from ...runtime import Scene, Tap, character_dialog, move, on
from ...widgets import button, dialogs, panel, row, table
from .. import class_suggestions


def section(character: Character, scene: Scene) -> h.Node:
    """Draw an offer for each class whose rules the library has and the hero lacks."""
    bare = [name for name in character.classes if name not in character.class_rules]
    if character.chapter_only or not bare:
        return None
    ruled = {e.name for _, e in shelf.offered(scene, "lionheart", "class") if "rules" in e.data}
    keys = [
        button(f"What a {name.lower()} would bring", on(offer, name), "", "sparkles")
        for name in bare
        if name in ruled
    ]
    hint = (
        "Class skills, features and spell slots can follow the level. You see every change first."
    )
    return bool(keys) and panel("Class rules", h.p(".hint")[hint], row(keys))


def _class(scene: Scene, name: str) -> Class:
    """Return the library's class of that name, or refuse."""
    found: Class | None = class_suggestions.library(scene)("class", name)
    if found is None:
        raise Refusal(f"{name} is no longer in the library.")
    return found


@character_dialog
def offer(character: Character, scene: Scene, name: str) -> h.Node:
    """Draw what a class's rules would add, and which numbers they would move."""
    after = adoption.adopt(character, _class(scene, name)).character
    gains, moves = adoption.gains(character, after), paper.moves(character, after)
    return dialogs.frame(
        scene,
        f"What a {name.lower()} would bring",
        bool(gains) and h.p[h.b["New on the sheet: "], f"{listed(gains)}."],
        table(("Number", "Now", "Then"), moves) if moves else h.p["No number would move."],
        h.p(".hint")[
            "The class is a stand-in. Totals that you typed stand, and feats and spells that "
            "are due are then listed."
        ],
        submit=("Take it", on(adopt, name)),
    )


@move
def adopt(character: Character, tap: Tap, name: str) -> Outcome:
    """Give a hero the rules of their class."""
    return adoption.adopt(character, _class(tap, name))


@character_dialog
def class_form(character: Character, scene: Scene) -> h.Node:
    """Offer classes to a hero who began with none, those of their hit die first."""
    sides = character.levels[0].class_.hit_die
    found = shelf.offered(scene, "lionheart", "class")
    found.sort(key=lambda hit: hit[1].data.get("hit_die") != sides)
    return dialogs.frame(
        scene,
        "Choose a class",
        h.p(".hint")["Your levels keep their hit dice, so HP and LP stay as they are."],
        shelf.picker(scene, found, lambda p, e: shelf.pick(p, e, on(take_class, p.id, e.name))),
    )


@move
def take_class(character: Character, tap: Tap, pack: str, name: str) -> Outcome:
    """Put a hero's levels in one of the library's classes."""
    class_ = packs.built(packs.find(tap.store, "lionheart", "class", pack, name)[1])
    return adoption.take_class(character, class_)
