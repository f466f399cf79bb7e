"""Keep what classes bring in step with their levels, up and down."""

from dataclasses import replace

from tableside.core import effects, keyed, trackers
from tableside.core.entries import Tracker
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal

from ..character import Character, Class
from ..facts.class_table import ClassFeature
from ..facts.possessions import Feature, Item, Weapon
from ..facts.spellbook import Caster, Spell
from ..magic import books
from ..sheet import common_effects
from ..stand_ins import weapon_names
from ..targets import TARGETS

Earned = dict[str, tuple[str, ClassFeature]]


def earned(character: Character) -> Earned:
    """Return each feature that the levels have reached, with its class's name, by its own name."""
    return {
        feature.name: (name, feature)
        for name, rules in character.class_rules.items()
        for feature in sorted(rules.features, key=lambda feature: feature.at)
        if character.finished and feature.at <= character.level_in(name)
    }


def refuse_strays(class_: Class) -> None:
    """Refuse a class whose rules name an unknown target, or an unknown word in a formula."""
    if (rules := class_.rules) is None:
        return
    faults = [TARGETS.unknown_word(class_.name, rules.feats)]
    for feature in rules.features:
        faults += TARGETS.strays(filter(None, [feature, feature.effect, feature.starts]))
        faults.append(TARGETS.unknown_word(feature.name, feature.daily, feature.dice))
        faults.append(TARGETS.unknown_word(feature.name, feature.dc))
    if fault := next(filter(None, faults), ""):
        raise Refusal(fault)


def update(before: Character, after: Character) -> Character:
    """Return `after` with its class features fitted to its levels and scores.

    A class that had no rules gains none.
    """
    return sync_with_levels(before, _held_once(before, after))


def sync_with_levels(before: Character, after: Character) -> Character:
    """Return `after` with the features, trackers and slots gained or lost since `before`."""
    had, has = earned(before), earned(after)
    for name, (_, feature) in had.items():
        if name not in has:
            after = _without(after, feature, has)
    for name, (class_name, feature) in has.items():
        if name in had and had[name] != has[name]:
            after = _without(after, had[name][1], has)
        if had.get(name) != has[name]:
            after = _with(after, class_name, feature)
    after = common_effects.update_rage_rounds(before, common_effects.recompute_trackers(after))
    return _with_books(before, after)


def _held_once(before: Character, after: Character) -> Character:
    known = {level.class_.name: level.class_.rules for level in after.levels if level.class_.rules}
    rules = {**known, **{name: class_.rules for name, class_ in before.classes.items()}}
    levels = tuple(
        level
        if level.class_.rules is own
        else replace(level, class_=replace(level.class_, rules=own))
        for level in after.levels
        for own in [rules.pop(level.class_.name, None)]
    )
    return replace(after, levels=levels)


def _bound(modifiers: tuple[Modifier, ...], class_name: str) -> tuple[Modifier, ...]:
    return tuple(replace(m, level_of=class_name) if m.formula or m.dice else m for m in modifiers)


def _with(character: Character, class_name: str, given: ClassFeature) -> Character:
    """Put a class feature on the sheet, with all that it brings.

    Whatever the sheet already has under the same name stands.
    """
    name, modifiers = given.name, _bound(given.modifiers, class_name)
    if not keyed.named(character.features, name):
        feature = Feature(
            name=name,
            kind="class feature",
            text=given.text,
            modifiers=modifiers,
            unarmoured=given.unarmoured,
            heaviest_armour=given.heaviest_armour,
        )
        character = character.with_entry("features", feature)
    if given.daily and not trackers.named(character, given.tracker):
        tracker = Tracker(name=given.tracker, maximum=1, left=1, daily=True)
        character = character.with_entry(
            "trackers", replace(tracker, formula=given.daily, level_of=class_name)
        )
    if (effect := given.effect) and not keyed.named(effects.switches(character), effect.name):
        modifiers = _bound(effect.modifiers, class_name)
        ready = replace(effect, key=0, modifiers=modifiers, uses=given.tracker, active=False)
        character = character.with_entry("effects", ready)
    if given.has_a_tile and not keyed.named(character.spellbook.spells, name):
        power = _power(class_name, given)
        character = replace(character, spellbook=character.spellbook.with_spell(power))
    if given.weapon:
        item = keyed.named(character.items, name) or Item(name=name)
        weapon = replace(item.weapon or Weapon(), damage=given.weapon, for_medium=True)
        weapon = weapon_names.as_named(weapon, name)
        character = character.with_entry("items", replace(item, weapon=weapon))
    return character


def _power(class_name: str, given: ClassFeature) -> Spell:
    """Return the spell behind a feature's tile. A switch that it shares pays for itself."""
    effect, uses = given.starts, given.tracker
    if given.effect and not (given.dice or given.starts):
        effect, uses = replace(given.effect, uses=given.tracker), ""
    return Spell(
        name=given.name,
        level=0,
        grows=given.dice,
        heals=given.heals,
        aim=given.aim,
        dc=given.dc,
        text=given.text,
        uses=uses,
        caster=class_name,
        effect=effect and replace(effect, modifiers=_bound(effect.modifiers, class_name)),
    )


def _without(character: Character, lost: ClassFeature, kept: Earned) -> Character:
    """Take a class feature off the sheet.

    Of a feature that gives way to a later one, the tracker and the weapon stay.
    """
    if feature := keyed.named(character.features, lost.name):
        character = character.without_entry("features", feature.key)
    if lost.effect and (effect := keyed.named(effects.switches(character), lost.effect.name)):
        character = replace(character, ended=keyed.without(character.ended, effect.key))
        character = character.without_entry("effects", effect.key)
    if lost.has_a_tile and (power := keyed.named(character.spellbook.spells, lost.name)):
        character = replace(character, spellbook=character.spellbook.without_spell(power.key))
    is_needed = any(feature.tracker == lost.tracker for _, feature in kept.values())
    if not is_needed and (tracker := trackers.named(character, lost.tracker)):
        character = trackers.remove(character, tracker.key).character
    if lost.weapon and lost.name not in kept and (item := keyed.named(character.items, lost.name)):
        character = character.without_entry("items", item.key)
    return character


def _with_books(before: Character, character: Character) -> Character:
    """Give each casting class its slots, and prepare no more than they hold."""
    whole = character.spellbook
    if not (whole.spells or whole.casters or character.class_rules):
        return character
    used = {caster.name: caster.used for caster in whole.casters}
    casters = tuple(
        Caster(name=name, style=character.classes[name].style, used=used.get(name, ()))
        for name in books.casting_classes(character)
    )
    room = {
        (caster.name, level): count
        for caster in casters
        for level, count in enumerate(books.of(character, caster.name).slots, 1)
    }
    for spell in whole.spells:
        if spell.caster in before.classes and spell.caster not in character.classes:
            if spell.origin:  # the library still has it, but one that was typed is kept
                whole = whole.without_spell(spell.key)
                continue
            fitted = replace(spell, caster=books.BY_HAND, prepared=0, cast=0)
        elif spell.caster and spell.takes_a_slot:
            place = spell.caster, spell.level
            fitted = replace(spell, prepared=min(spell.prepared, room.get(place, 0)))
            room[place] = room.get(place, 0) - fitted.prepared
        else:
            fitted = spell
        if (fitted := books.grown(character, fitted)) != spell:
            whole = whole.with_spell(fitted)
    return replace(character, spellbook=replace(whole, casters=casters))
