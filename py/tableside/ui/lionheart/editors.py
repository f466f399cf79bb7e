"""Lend Lionheart's forms to the library."""

from typing import Any, cast

import htpy as h

from tableside.core.game import Kind
from tableside.library import catalogue
from tableside.library.pack import Entry
from tableside.lionheart.character import Character

from ..games import Editor
from ..parts.sheet.effect_forms import EffectForm
from ..runtime import Scene, Typed, on
from ..widgets import button, grid, row
from . import feats
from .build import forms, origins
from .creatures import paste_dialog
from .creatures.creature_form import CreatureForm
from .gear.item_form import ItemForm
from .magic.spells_forms import SpellForm
from .play import checks


def editor(
    typed: Typed, holder: Character, kind: Kind, key: int, sort: Any, model: Any = None
) -> Editor:
    """Return the form for one kind of thing, and the function that reads it."""
    match kind:
        case "creature":
            creature = CreatureForm(typed, holder, is_new=not key)
            return Editor(creature, creature.creature)
        case "race":
            race = forms.TypedRace(typed, holder, model)
            return Editor(race, lambda: race.value)
        case "class":
            class_ = origins.typed_class(typed, holder)
            return Editor(grid(class_), lambda: class_.value)
        case "effect":
            effect = EffectForm(typed, holder, key, model)
            return Editor([effect.name, effect], effect.effect)
        case "item":
            item = ItemForm(typed, holder, key, sort or "item", model)
            return Editor([item.name, item], item.item)
        case "skill":
            check = checks.CheckForm(typed, holder, key, sort or "skill", model)
            return Editor(
                [check.name, check.ability, check.bonus, row(check.class_skill)], check.check
            )
        case "spell":
            spell = SpellForm(typed, holder, key, model)
            return Editor([spell.name, spell], spell.spell)
    feature = feats.FeatureForm(typed, holder, key, model)
    return Editor([feature.name, feature], lambda: feature.value)


def holder(scene: Scene, kind: Kind, entry: Entry | None) -> Character:
    """Return a made-up character to hold an entry while it is edited."""
    return cast(Character, catalogue.model("lionheart", entry))


def tools(kind: Kind) -> h.Node:
    """Draw the library's extra buttons for one kind of thing."""
    paste = button("Paste a stat block", on(paste_dialog.paste_form), "primary", "clipboard-paste")
    return kind == "creature" and paste
