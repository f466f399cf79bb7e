"""Paste a stat block into the library, with a preview of how it was read."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

import htpy as h

from tableside import lionheart
from tableside.core.refusal import Refusal
from tableside.core.words import listed
from tableside.lionheart.facts.terms import STATISTICS
from tableside.lionheart.sheet import totals
from tableside.storage import packs

from ...parts.library import cards, keep_entry
from ...runtime import Scene, Tap, Typed, action, adjustment, dialog, on
from ...widgets import Prose, Text, button, dialogs, notice

if TYPE_CHECKING:
    from tableside.lionheart.stat_blocks.reader import StatBlock

_read = lru_cache(maxsize=1)(lionheart.read_stat_block)  # typing its name reads it again


def _text(typed: Typed) -> Prose:
    return Prose(typed, "Stat block", rows=5, saves=on(redraw))


def _name(typed: Typed, block: "StatBlock") -> Text:
    """Return the field for the name. What is typed for one creature does not stick to the next."""
    printed = block.character.name if block.is_named else ""
    return Text(typed, "Name", printed, name=f"name of {printed}", called="The creature’s name")


@adjustment
def redraw(tap: Tap) -> None:
    """Let the preview follow the text."""


@dialog
def paste_form(scene: Scene) -> h.Node:
    """Draw the dialog that takes a stat block."""
    text, is_replacing = _text(scene.typed), False
    try:
        block = _read(text.value)
    except Refusal as refusal:
        hint = "Paste one creature, in Pathfinder’s form. It needs at least an AC and hp."
        words = str(refusal) if text.value.strip() else scene.session.toast.text or hint
        preview: h.Node = h.div(".preview.blocked", role="status")[words]
    else:
        name = _name(scene.typed, block)
        is_replacing = bool(packs.kept_as(scene.store, "lionheart", "creature", name.value))
        clash = f"Your library already has {name.value}. Another name keeps both."
        is_there = is_replacing and not scene.store.storage.trouble
        preview = [name, is_there and h.p(".hint")[clash], _preview(block)]
    return dialogs.frame(
        scene,
        "Paste a stat block",
        text,
        preview,
        also=button("Keep, then another", on(keep_and_stay)),
        submit=("Replace" if is_replacing else "Keep", on(keep)),
        style="wide",
        game="lionheart",
    )


def _preview(block: "StatBlock") -> h.Node:
    """Draw what was read, and what is kept as notes."""
    derived = listed(totals.LABELS[name] for name in STATISTICS if name not in block.read)
    notes = block.character.notes
    misread = bool(block.misread) and notice(
        f"The damage of {listed(block.misread)} could not be read.",
        "Correct it in the text above, or in the creature’s form once it is kept.",
        urgent=True,
    )
    columns = h.div(".columns")[
        h.section(".preview")[
            h.h3["What was read"],
            cards.card(block.character),
            derived and h.p(".hint")[f"Not printed, so worked out: {derived}."],
        ],
        h.section(".preview")[
            h.h3["Kept as notes"],
            h.p(".prose")[notes or "Nothing: all of it was read."],
            notes and h.p(".hint")["A line that says more than its numbers is here whole."],
        ],
    ]
    return [misread, columns]


def _store(tap: Tap) -> None:
    """Keep the pasted creature in the library."""
    block = _read(_text(tap.typed).value)
    creature = replace(block.character, name=_name(tap.typed, block).required)
    keep_entry.store(tap, packs.entry_of("lionheart", "creature", creature))


@action
def keep(tap: Tap) -> None:
    """Keep the pasted creature, and close the dialog."""
    _store(tap)


@adjustment
def keep_and_stay(tap: Tap) -> None:
    """Keep the pasted creature, and empty the dialog for another."""
    _store(tap)
    if not tap.store.storage.trouble:  # or the text would be lost with the tab
        tap.session.front.clear()
