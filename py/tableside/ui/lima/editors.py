"""Lend LiMa's forms to the library."""

from dataclasses import replace
from typing import Any, cast

from tableside.core import keyed
from tableside.core.game import Kind
from tableside.core.words import signed
from tableside.library import catalogue
from tableside.library.pack import Entry
from tableside.lima import gear, stats, tasks
from tableside.lima.character import STATS, Character, Item, Skill
from tableside.lima.damage import RESISTANCES
from tableside.storage import packs

from ..games import Editor
from ..parts.sheet.effect_forms import EffectForm
from ..runtime import Scene, Typed
from ..widgets import Text
from . import lesson_forms, npcs, shop
from .gear import ItemForm

_MOST_SKILLS = 200


def editor(
    typed: Typed, holder: Character, kind: Kind, key: int, sort: Any, model: Any = None
) -> Editor:
    """Return the form for one kind of thing, and the function that reads it."""
    match kind:
        case "creature":
            name = Text(typed, "Name", holder.name if key else "")
            numbers = npcs.CreatureForm(typed, holder)
            return Editor(
                [name, numbers], lambda: numbers.creature(replace(holder, name=name.required))
            )
        case "race":
            race = shop.RaceForm(typed, holder, model)
            return Editor(race, race.race)
        case "effect":
            effect = EffectForm(typed, holder, key, model)
            return Editor([effect.name, effect], effect.effect)
        case "item":
            item = ItemForm(typed, holder, key, sort or "item", model)
            return Editor([item.name, item], item.item)
    assert kind != "class"
    known: tuple[Any, ...] = holder.skills if kind == "skill" else holder.powers
    form = lesson_forms.form_of(
        typed, holder, keyed.edited(known, key, model or lesson_forms.blank(holder, kind))
    )
    return Editor([form.name, form, form.details()], lambda: form.lesson(form.name.required))


def holder(scene: Scene, kind: Kind, entry: Entry | None) -> Character:
    """Return a made-up character to hold an entry while it is edited.

    They know the library's skills, for a spell or a weapon to be put under.
    """
    if kind == "creature":
        return npcs.BLANK
    model = cast(Character, catalogue.model("lima", entry))
    if kind in ("item", "spell", "ability"):
        named = (
            Skill(name=e.name, stat="INT") for _, e in packs.listed(scene.store, "lima", "skill")
        )
        skills = list(keyed.by_name([*model.skills, *named]).values())[:_MOST_SKILLS]
        model = replace(model, skills=tuple(replace(s, key=n) for n, s in enumerate(skills, 1)))
    return replace(model, stage="copying")  # which frees them from the limits of Intelligence


def card(creature: Character) -> list[tuple[str, str]]:
    """Return the title and the text of each line of a creature's stat block."""
    pools = (f"{key} {stats.number(creature, key).value}" for key in ("HP", "PE", "DEF", "MGD"))
    guards = [
        f"armour {gear.armour(creature).value}",
        f"dodge {signed(tasks.dodge(creature).bonus.value)}",
    ]
    resisted = {kind: stats.score(creature, kind).value for kind in RESISTANCES}
    strikes = [_strike(creature, item) for item in creature.items if item.weapon]
    powers = [f"{p.name} ({catalogue.about('lima', p)})" for p in creature.powers]
    return [
        ("Stats", ", ".join(f"{stat} {stats.score(creature, stat).value}" for stat in STATS)),
        ("Defense", ", ".join([*pools, *guards])),
        ("Resists", ", ".join(f"{kind} {points}" for kind, points in resisted.items() if points)),
        ("Speed", f"{gear.movement(creature, 'SPD').value} ft"),
        (f"Attacks ({creature.attacks} a round)", "; ".join(strikes)),
        ("Skills", ", ".join(f"{skill.name} {skill.level}" for skill in creature.skills)),
        ("Spells and abilities", "; ".join(powers)),
    ]


def _strike(creature: Character, item: Item) -> str:
    """Write a weapon's bonus and damage."""
    if not item.weapon or not item.in_force or gear.is_too_heavy(creature, item):
        return f"{item.name} (not in use)"
    bonus = tasks.strike(creature, item.key).bonus.value
    more = gear.damage_bonus(creature, item.weapon).amount
    damage = item.weapon.written_damage + (f" {signed(more)}" if more else "")
    return f"{item.name} {signed(bonus)} ({damage})"
