"""Give an earlier format's unchanged copies of starter powers their test and result.

One rule serves a character's spells, class powers and wands, and a pack's entries. A copy that
was changed by hand stands as it is.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from tableside.core import keyed
from tableside.core.entries import Effect
from tableside.core.game import Build, Kind
from tableside.core.nested import rewritten
from tableside.library import starters

from ..character import Character
from ..facts.class_table import ClassFeature
from ..facts.possessions import Item
from ..facts.spellbook import Spell

T = TypeVar("T")


def with_aims(stored: T, build: Build) -> T:
    """Return a character or a library's thing, with today's aims for the copies within it."""
    return rewritten(stored, partial(_with_aim, build))


def with_known_names(character: Character) -> Character:
    """Rename the spells that gained an aim, unless the character has a spell of that name."""
    for spell in character.spellbook.spells:
        known = spell.aim and starters.known_name("lionheart", "spell", spell.name)
        if known and not keyed.named(character.spellbook.spells, known):
            effect = spell.effect
            if effect and effect.name == spell.name:
                effect = replace(effect, name=known)
            book = character.spellbook.with_spell(replace(spell, name=known, effect=effect))
            character = replace(character, spellbook=book).retarget_modifiers(spell.name, known)
    return character


def _with_aim(build: Build, thing: Any) -> Any:
    match thing:
        case Spell(aim=None) if _is_unchanged(thing, build):
            return _spell(thing, build({**_today(thing.name), "name": thing.name}, Spell, "spell"))
        case ClassFeature(aim=None) if "aim" in (data := _class_feature(thing.name)):
            today = build(data, ClassFeature, "feature")
            is_unchanged = thing == replace(today, aim=None, dc="", text=thing.text)
            return replace(today, text=thing.text) if is_unchanged else thing
        case Item(spell=Spell() as spell, dc=None) if spell.aim:
            return replace(thing, dc=starter("item", spell.name).get("dc"))
        case Character(is_npc=True):
            for name, data in starters.in_pack_file("lionheart", "creature").items():
                if data["notes"] == thing.notes:  # its name may have gained a number
                    return _creature(thing, build({**data, "name": name}, Character, "creature"))
    return thing


def _is_unchanged(spell: Spell, build: Build) -> bool:
    versions = starters.earlier_spells("lionheart").get(spell.name, ())
    earlier = (build({**data, "name": spell.name}, Spell, "spell") for data in versions)
    return _substance(spell) in map(_substance, earlier)


def _substance(spell: Spell) -> tuple[object, ...]:
    """Return what a spell does, without what its caster's class and level filled in."""
    effect = spell.effect or Effect(name="None")
    modifiers = [replace(m, level_of="", levels_behind=0) for m in effect.modifiers]
    dice = spell.grows or spell.dice
    return spell.text, dice, spell.heals, spell.has_save, effect.lasts, effect.left, modifiers


def starter(kind: Kind, name: str) -> Mapping[str, Any]:
    """Return the data of the starter entry that has this among its names, or nothing."""
    known = starters.known_name("lionheart", kind, name)
    return starters.of_kind("lionheart", kind)[known] if known else {}


def _today(name: str) -> Mapping[str, Any]:
    """Return today's data for the spell, potion, wand or class power that had this name."""
    if spell := starter("spell", name) or starter("item", name).get("spell"):
        return spell
    feature = _class_feature(name)
    return {field: feature[field] for field in ("text", "aim", "dc") if field in feature}


def _class_feature(name: str) -> Mapping[str, Any]:
    classes = starters.of_kind("lionheart", "class").values()
    features = (feature for class_ in classes for feature in class_["rules"].get("features", ()))
    return next((feature for feature in features if feature["name"] == name), {})


def _spell(own: Spell, today: Spell) -> Spell:
    """Return a copy with today's test and result. Fixed dice, and an effect's length, stand."""
    return replace(
        own,
        aim=today.aim,
        dc=today.dc,
        caster_level=today.caster_level,
        text=today.text,
        grows=own.grows and (today.grows or own.grows),
        effect=own.effect or today.effect,
    )


def _creature(own: Character, today: Character) -> Character:
    """Return a starter creature with the powers that its notes always told of."""
    for item in own.items:
        like = keyed.named(today.items, item.name)
        if item.weapon and like and like.weapon and item.weapon.rider == like.weapon.rider:
            weapon = replace(item.weapon, on_hit=item.weapon.on_hit or like.weapon.on_hit)
            own = own.with_entry("items", replace(item, weapon=weapon))
    aimed = {special.as_an_area(): special for special in today.specials}
    specials = [aimed.get(special, special) for special in own.specials]
    names = {special.name for special in specials}
    # Earlier formats could hold no special attack without dice.
    specials += [s for s in today.specials if not s.dice and s.name not in names]
    is_undead = own.protection.undead or (today.protection.undead and own.race == today.race)
    protection = replace(own.protection, undead=is_undead)
    return replace(own, specials=tuple(specials), protection=protection)
