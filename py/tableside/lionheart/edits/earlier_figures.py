"""Brings a character who was saved with the earlier stand-in figures up to today's.

A character holds copies of what they took from the starter pack. Each copy that is still as it
came gains what the pack has gained, and whatever was typed or changed by hand stands.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from tableside.core.character import Effect
from tableside.core.game import Build, Kind
from tableside.core.modifiers import Modifier
from tableside.core.nested import rewritten
from tableside.core.refusal import Refusal
from tableside.core.words import signed
from tableside.dice import DiceError
from tableside.library import starters

from .. import scores
from ..character import Character, Class, Race
from ..facts.class_table import ClassRules
from ..facts.possessions import Armour, Feature, Item, Weapon
from ..facts.spellbook import Spell
from ..facts.terms import Bulk, figure
from ..stand_ins import basics, common_arms, weapon_names
from ..targets import HASTED_SPEED, TARGETS
from . import class_features, features, paper

_SLOWED_BY: Mapping[str, Bulk] = {"Fleet": "light", "Fast movement": "medium"}
_SEARING_RAY = "4d6[fire]"
_SHIELD_OF_FAITH = (Modifier("armour class", 2, "deflection"),)
_SUMMONED_SOONER = ("Wall of flame", "Call a champion")


def corrected(stored: Character, build: Build) -> Character:
    """Return this character with today's figures, and a line for the log if any number moved."""
    try:
        after = _in_one_suit(rewritten(stored, partial(_corrected, stored, build)))
        if not stored.finished:
            return after
        after = _with_typed_totals(stored, class_features.brought(stored, after))
        return replace(after, unlogged=_told(stored, after))
    except (Refusal, DiceError):  # such as a list too full for one more feature: they still open
        return stored


def _starter(kind: Kind, name: str) -> Mapping[str, Any]:
    known = starters.known_name("lionheart", kind, name)
    return starters.of_kind("lionheart", kind)[known] if known else {}


def _corrected(owner: Character, build: Build, thing: Any) -> Any:
    match thing:
        case Race():
            return _race(thing)
        case Class(rules=ClassRules() as rules):
            today = _starter("class", thing.name).get("rules", {})
            if today.get("about") == rules.about:
                return replace(thing, rules=build(today, ClassRules, "rules"))
        case Item():
            return _item(owner, thing)
        case Feature() if thing.name in _SLOWED_BY:
            return replace(thing, heaviest_armour=_SLOWED_BY[thing.name])
        case Effect():
            return replace(thing, modifiers=tuple(_modifier(thing, m) for m in thing.modifiers))
        case Spell() if thing.origin:
            return _spell(thing, build)
    return thing


def _race(race: Race) -> Race:
    """Return a race with its traits, but for any that the player has entered already."""
    entered = {(m.target, m.only, m.case) for m in race.modifiers}
    traits = basics.TRAITS.get(race.name.capitalize(), ())
    lacking = (m for m in traits if (m.target, m.only, m.case) not in entered)
    return replace(race, modifiers=(*race.modifiers, *lacking))


def _item(owner: Character, item: Item) -> Item:
    if item.weapon:
        weapon = weapon_names.as_named(item.weapon, item.name, of_a_creature=owner.is_npc)
        item = replace(item, weapon=weapon)
    if item.spell and item.origin and (starter := _starter("item", item.name)).get("dc"):
        return replace(item, dc=starter["dc"], text=starter["text"])
    if (like := common_arms.like(item.name)) is None:
        return item
    if item.armour and like.armour:
        return replace(item, armour=_armour(item.armour, like.armour))
    if item.weapon and like.weapon and (item.origin or not owner.is_npc):
        is_typed = figure("damage", item.key) in owner.paper
        return replace(item, weapon=_weapon(item.weapon, like.weapon, is_typed=is_typed))
    return item


def _armour(own: Armour, like: Armour) -> Armour:
    """Return armour with its penalty, unless its figures say that it is of some other make."""
    today = replace(own, heavy=like.heavy, check_penalty=like.check_penalty)
    return today if today == replace(like, enhancement=own.enhancement) else own


def _weapon(own: Weapon, like: Weapon, *, is_typed: bool) -> Weapon:
    return replace(
        own,
        for_medium=like.for_medium and own.damage == like.damage and not is_typed,
        grip="bow" if (own.grip, like.grip) == ("none", "bow") else own.grip,
        shoots_once=like.shoots_once and own.swings <= 1 and not own.further,
    )


def _modifier(effect: Effect, modifier: Modifier) -> Modifier:
    if effect.name == "Haste" and modifier == Modifier("speed", 30):
        return Modifier(HASTED_SPEED, 30, "enhancement")
    if effect.name == "Bark hide" and modifier.kind == "natural":
        return replace(modifier, kind="natural enhancement")
    return modifier


def _spell(spell: Spell, build: Build) -> Spell:
    today, effect = _starter("spell", spell.name), spell.effect
    if (spell.name, spell.dice, spell.grows) == ("Searing ray", _SEARING_RAY, ""):
        return replace(spell, grows=today["grows"], text=today["text"])
    if spell.name == "Shield of faith" and effect and effect.modifiers == _SHIELD_OF_FAITH:
        growing = replace(
            build(today["effect"], Effect, "effect").modifiers[0], level_of=spell.caster
        )
        return replace(spell, effect=replace(effect, modifiers=(growing,)))
    if spell.name in _SUMMONED_SOONER and (spell.caster, spell.level) == ("Summoner", 4):
        return replace(spell, level=today["lists"]["Summoner"])
    return spell


def _in_one_suit(character: Character) -> Character:
    """Return this character in only the armour and the shield that counted: the best of each."""

    def bonus(item: Item) -> int:
        return item.armour.bonus + item.armour.enhancement if item.armour else 0

    for item in sorted(character.items, key=lambda item: (bonus(item), -item.key)):
        if any(map(item.is_in_the_way_of, character.items)):
            character = character.with_entry("items", replace(item, worn=False))
    return character


def as_it_showed(stored: Character) -> Character:
    """Return a character whose sheet shows what this one's did under the earlier rules."""
    undone = [Modifier("skills", -basics.SMALL_STEALTH, only="Stealth")] if stored.is_small else []
    for target in ("CMB", "initiative"):  # only what named them reached them
        alone = type(TARGETS)({target: TARGETS.by_name[target]._replace(within="")})
        was = alone.number(stored, target).value
        undone.append(Modifier(target, was - TARGETS.number(stored, target).value))
    undone.append(
        Modifier("CMB", scores.power_attack_steps(stored, "melee"), source="No power attack")
    )
    return stored.with_entry(
        "features", Feature(name="Earlier rules", kind="trait", modifiers=tuple(undone))
    )


def _with_typed_totals(stored: Character, after: Character) -> Character:
    """Keep each typed total as it is with no spell or condition, which goes on moving it."""

    def calm(character: Character) -> Character:
        return replace(character, effects=tuple(e for e in character.effects if not e.is_passing))

    typed = paper.typed(as_it_showed(calm(stored)))
    return replace(paper.standing(calm(after), typed), effects=after.effects)


def _told(stored: Character, after: Character) -> str:
    was, now = _numbers(as_it_showed(stored)), _numbers(after)
    moves = [
        f"{name} {was[name]} → {now[name]}" for name in now if was.get(name, now[name]) != now[name]
    ]
    moves += [f"gains {f.name}" for f in after.features if f.name not in _feature_names(stored)]
    moves += [
        f"takes off {new.name}"
        for old, new in zip(stored.items, after.items, strict=False)
        if old.worn and not new.worn
    ]
    told = f"{after.name}’s stand-in figures are corrected: {'; '.join(moves)}."
    return told[:1000] if moves else ""


def _feature_names(character: Character) -> list[str]:
    return [feature.name for feature in character.features]


def _numbers(character: Character) -> dict[str, str]:
    """Return the sheet's numbers, with the untrained skills and the spells that it can roll."""
    found = paper.shown(character)
    if not character.chapter_only:
        for name, skill in basics.SKILLS.items():
            found.setdefault(name, signed(scores.check_bonus(character, skill).value))
    for spell in character.spellbook.spells:
        starts = TARGETS.described(character, spell.effect) if spell.effect else ""
        found[spell.name] = spell.written_dice or starts
        found[f"{spell.name}’s level"] = str(spell.level)
    return found | {"Feats to choose": str(features.feats_owed(character))}
