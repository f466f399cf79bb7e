"""Choose a class's spells, from its own list and up to the level that it can cast."""

import htpy as h

from tableside.core import keyed
from tableside.core.damage import without_labels
from tableside.core.powers import Aim
from tableside.core.words import folded, listed
from tableside.library.pack import Entry, Pack
from tableside.lionheart.character import Character, Outcome
from tableside.lionheart.classes import owed_choices, suggested
from tableside.lionheart.magic import aim_words, books, spellcraft

from ...parts.library import shelf
from ...runtime import Control, Scene, Tap, adjusting_move, character_dialog, move, on
from ...widgets import button, dialogs
from .. import class_suggestions
from . import spells


def _level(entry: Entry, spell_list: str) -> int | None:
    """Return a spell's level on a list, or None. It is not built, so a long list opens quickly."""
    lists = entry.data.get("lists")
    level: int | None = lists.get(spell_list) if lists else entry.data.get("level", 1)
    return level


@character_dialog
def picker(character: Character, scene: Scene, caster: str) -> h.Node:
    """Draw a class's spells by level, to learn or to prepare."""
    book, owed = books.of(character, caster), owed_choices.spells(character, caster)
    spell_list, search = books.list_of(character, caster), shelf.search(scene)

    def key(name: str, about: str, control: Control) -> h.Node:
        known = keyed.named(book.spells, name)
        is_counted = known and spellcraft.is_prepared(book, known)
        times = f" ×{known.prepared}" if known and is_counted and known.prepared else ""
        is_ready = bool(times) if is_counted else bool(known)
        about = "Known, but not prepared" if known and not is_ready else about
        return button(name + times, control, note=about, pressed=is_ready)

    def pick(pack: Pack, entry: Entry) -> h.Node:
        data = entry.data
        dice = books.dice_for(
            character, caster, entry.name, data.get("grows") or data.get("dice", "")
        )
        test = aim_words.written(Aim(**data.get("aim") or {}))
        about = " · ".join(filter(None, [without_labels(dice), test, data.get("text", "")[:120]]))
        return key(entry.name, about, on(take, caster, pack.id, entry.name))

    found = shelf.matching(shelf.offered(scene, "lionheart", "spell"), search.value)
    groups = []
    for level in (*range(1, len(book.slots) + 1), 0):
        hits = [hit for hit in found if _level(hit[1], spell_list) == level]
        names = {folded(entry.name) for _, entry in hits}
        own = [
            key(spell.name, spell.written_dice, on(spells.prepare, spell.key, 1))
            for spell in book.spells
            if spell.level == level and spellcraft.is_prepared(book, spell)
            if not search.value and folded(spell.name) not in names
        ]
        left = f": {owed[level]} to choose" if level in owed else "" if level else ": at will"
        if keys := [*own, *(pick(*hit) for hit in hits)]:
            legend = h.legend[f"Level {level}{left}"]
            groups.append(h.fieldset(".listing")[legend, h.div(".picks")[keys]])
    beyond = [str(n) for n in owed if not any(_level(e, spell_list) == n for _, e in found)]
    return dialogs.frame(
        scene,
        f"{caster} spells",
        search,
        groups or h.p(".hint")["Nothing at your level matches."],
        bool(beyond)
        and not search.value
        and h.p(".hint")[
            f"The library has none of level {listed(beyond)}. Add your own, or a pack."
        ],
        h.p(".hint")[
            "A tap prepares a spell once more." if book.style == "prepared" else "A tap learns it."
        ],
        also=button("Your own spell", on(spells.edit, 0, caster), "", "pencil"),
        submit=("Fill as suggested", on(suggest, caster)) if owed else ("Done", on(shelf.done)),
        style="wide",
    )


@adjusting_move
def take(character: Character, tap: Tap, caster: str, pack: str, name: str) -> Outcome:
    """Learn a spell from the library, or prepare it once more."""
    spell, entry = shelf.copied(tap, character, "spell", pack, name)
    return suggested.take_spell(shelf.with_trackers(character, entry), spell, caster)


@move
def suggest(character: Character, tap: Tap, caster: str) -> Outcome:
    """Fill a class's open choices with the suggested spells."""
    return suggested.spells(character, caster, class_suggestions.library(tap))
