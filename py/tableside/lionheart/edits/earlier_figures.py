"""Bring a character who was saved with the earlier stand-in figures up to today's.

A character holds copies of what they took from the starter pack. Each copy that is still as it
came gains what the pack has gained, and whatever was typed or changed by hand stands.
"""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, cast

from tableside.core.entries import Effect
from tableside.core.game import Build
from tableside.core.modifiers import Modifier
from tableside.core.nested import rewritten
from tableside.core.refusal import Refusal
from tableside.core.words import signed
from tableside.dice import DiceError

from ..character import SMALL_STEALTH, Character, Class, Race
from ..facts.class_table import ClassRules
from ..facts.possessions import Armour, Feature, Item, Weapon
from ..facts.spellbook import Spell
from ..facts.terms import Bulk, figure
from ..magic import books
from ..sheet import check_bonuses, melee
from ..stand_ins import basics, common_arms, weapon_names
from ..targets import HASTED_SPEED, TARGETS
from . import class_features, earlier_powers, features, paper

T = TypeVar("T")

_SLOWED_BY: Mapping[str, Bulk] = {"Fleet": "light", "Fast movement": "medium"}
_SHIELD_OF_FAITH = (Modifier("armour class", 2, "deflection"),)
_SUMMONED_SOONER = ("Wall of flame", "Call a champion")


def corrected(stored: T, build: Build) -> T:
    """Return a character, or a thing from a pack, with today's figures."""
    if isinstance(stored, Character):
        return cast(T, corrected_character(stored, build))
    return _corrected_entry(stored, build)


def corrected_character(stored: Character, build: Build) -> Character:
    """Return this character with today's figures, and a line for the log if any number moved."""
    try:
        after = _in_one_suit(rewritten(stored, partial(_corrected, stored, build)))
        if not stored.finished:
            return earlier_powers.with_known_names(earlier_powers.with_aims(after, build))
        before = rewritten(stored, partial(_with_todays_tiles, after))
        after = _with_typed_totals(stored, class_features.sync_with_levels(before, after))
        aimed = earlier_powers.with_known_names(earlier_powers.with_aims(after, build))
        told = " ".join(filter(None, [_told(stored, after), _renamed(after, aimed)]))
        return replace(_regrown(aimed), unlogged=told[:1000])
    except (Refusal, DiceError):  # such as a list too full for one more feature: they still open
        return stored


def _corrected_entry(stored: T, build: Build) -> T:
    """Return a pack's spell, class, potion or wand with today's figures. Its name stands."""
    if not isinstance(stored, Class):  # a table may have changed any of its rules
        stored = rewritten(
            stored, partial(_corrected, Character(name="Someone", building=True), build)
        )
    return earlier_powers.with_aims(stored, build)


def _with_todays_tiles(after: Character, thing: Any) -> Any:
    """Keep a class feature that gained an aim from being brought anew, over a player's changes.

    One that had no tile is left out, so that it brings only what the sheet lacks.
    """
    if not (isinstance(thing, Class) and thing.rules and thing.name in after.class_rules):
        return thing
    aimed = {f.name: f for f in after.class_rules[thing.name].features if f.aim}
    kept = (f for f in thing.rules.features if f.has_a_tile or f.name not in aimed)
    rules = replace(thing.rules, features=tuple(aimed.get(f.name, f) for f in kept))
    return replace(thing, rules=rules)


def _regrown(character: Character) -> Character:
    spells = tuple(books.grown(character, s) if s.aim else s for s in character.spellbook.spells)
    return replace(character, spellbook=replace(character.spellbook, spells=spells))


def _renamed(before: Character, after: Character) -> str:
    pairs = zip(before.spellbook.spells, after.spellbook.spells, strict=True)
    names = [f"{old.name} → {new.name}" for old, new in pairs if old.name != new.name]
    return f"{after.name}’s spells take their usual names: {'; '.join(names)}." if names else ""


def _corrected(owner: Character, build: Build, thing: Any) -> Any:
    match thing:
        case Race():
            return _race(thing)
        case Class(rules=ClassRules() as rules):
            today = earlier_powers.starter("class", thing.name).get("rules", {})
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
    if (like := common_arms.guess_item(item.name)) is None:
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
    today, effect = earlier_powers.starter("spell", spell.name), spell.effect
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
    undone = [Modifier("skills", -SMALL_STEALTH.amount, only="Stealth")] if stored.is_small else []
    for target in ("CMB", "initiative"):  # only what named them reached them
        alone = type(TARGETS)({target: TARGETS.by_name[target]._replace(within="")})
        was = alone.number(stored, target).value
        undone.append(Modifier(target, was - TARGETS.number(stored, target).value))
    undone.append(
        Modifier("CMB", melee.power_attack_steps(stored, "melee"), source="No power attack")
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
    return told if moves else ""


def _feature_names(character: Character) -> list[str]:
    return [feature.name for feature in character.features]


def _numbers(character: Character) -> dict[str, str]:
    """Return the sheet's numbers, with the untrained skills and the spells that it can roll."""
    found = paper.shown(character)
    if not character.chapter_only:
        for name, skill in basics.SKILLS.items():
            found.setdefault(name, signed(check_bonuses.check_bonus(character, skill).value))
    for spell in character.spellbook.spells:
        starts = TARGETS.described(character, spell.effect) if spell.effect else ""
        found[spell.name] = spell.written_dice or starts
        found[f"{spell.name}’s level"] = str(spell.level)
    return found | {"Feats to choose": str(features.feats_owed(character))}
