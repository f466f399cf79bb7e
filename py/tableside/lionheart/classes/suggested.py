"""Make a hero's choices as their class suggests."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import cycle, islice
from typing import Any

from tableside.core import keyed
from tableside.core.game import Kind
from tableside.core.refusal import Refusal
from tableside.core.words import listed

from .. import creation, scores
from ..character import Character, Outcome
from ..edits import equipment, features, skill_list
from ..facts.class_table import Suggestions
from ..facts.spellbook import Spell
from ..magic import books, spellcraft
from ..stand_ins import basics
from . import owed_choices

Library = Callable[[Kind, str], Any]
"""Gives a copy of the thing with a name, or None."""


def choose_start(draft: Character, *, takes: bool) -> Outcome:
    """Set whether a draft will set out with what their class suggests."""
    told = f"{draft.name} {'takes' if takes else 'puts back'} the start of their class."
    return Outcome(replace(draft, takes_start=takes), told)


def finish(draft: Character, library: Library) -> Outcome:
    """Finish a draft, with their class's start if they chose it."""
    finished = creation.finish(draft).also(shortfall(draft))
    if not draft.takes_start:
        return finished
    hero = finished.character
    held = {equipment.sort_of(item) for item in draft.items}
    for item in _found(library, "item", (name for s in _all(hero) for name in s.items)):
        if equipment.sort_of(item) not in held:
            hero = equipment.put(hero, item).character
    return finished.with_character(with_owed_choices(hero, library))


def with_owed_choices(hero: Character, library: Library) -> Character:
    """Return a hero with all the ranks, feats and spells that they are owed, as suggested."""
    hero = _with_feats(_with_ranks(hero, library), library)
    for caster in books.casting_classes(hero):
        hero = _with_spells(hero, caster, library)
    return hero


def shortfall(draft: Character) -> str:
    """Say that the score which the class casts by is too low, once its die is placed."""
    for caster in books.casting_classes(draft):
        ability = draft.classes[caster].casts_by
        if ability and ability in draft.base and (needs := books.shortfall(draft, caster)):
            score = scores.score(draft, ability).value
            return f"{needs} At {score}, only those of level 0 can be cast."
    return ""


def ranks(character: Character, library: Library) -> Outcome:
    """Spend the unspent skill ranks as the class suggests."""
    after = skill_list.keep_counted_totals(character, _with_ranks(character, library))
    names = [check.name for check in after.checks if check not in character.checks]
    return _told(after, "trains", names)


def feats(character: Character, library: Library) -> Outcome:
    """Take the feats that are owed, as the class suggests."""
    after = _with_feats(character, library)
    return _told(after, "gains", [f.name for f in after.features[len(character.features) :]])


def spells(character: Character, caster: str, library: Library) -> Outcome:
    """Learn or prepare the spells that one casting class is owed, as it suggests."""
    after, had = _with_spells(character, caster, library), character.spellbook.spells
    return _told(after, "readies", [s.name for s in after.spellbook.spells if s not in had])


def take_spell(character: Character, spell: Spell, caster: str) -> Outcome:
    """Learn a spell from the library, or prepare it once more."""
    book = books.of(character, caster)
    if (known := keyed.named(book.spells, spell.name)) is None:
        return spellcraft.learn(character, books.for_caster(character, spell, caster))
    if spellcraft.is_prepared(book, known):
        return spellcraft.prepare(character, known.key)
    raise Refusal(f"{character.name} knows {known.name} already.")


def _all(character: Character) -> list[Suggestions]:
    return [rules.suggests for rules in character.class_rules.values()]


def _found(library: Library, kind: Kind, names: Iterable[str]) -> Iterable[Any]:
    return filter(None, (library(kind, name) for name in names))


def _with_ranks(hero: Character, library: Library) -> Character:
    """Spend the unspent ranks.

    Skills that are already trained come first, and those of no class last.
    """
    names = [check.name for check in hero.checks if check.kind == "skill" and check.ranks]
    names += [name for suggestions in _all(hero) for name in suggestions.skills]
    names += [name for rules in hero.class_rules.values() for name in rules.skills]
    for name in dict.fromkeys([*names, *(basics.SKILLS if hero.class_rules else ())]):
        if scores.unspent_ranks(hero) <= 0:
            break
        skill = keyed.named(hero.checks, name) or library("skill", name)
        if skill and skill.kind == "skill" and len(skill.ranks) < hero.level:
            hero = skill_list.fill(hero, skill).character
    return hero


def _with_feats(hero: Character, library: Library) -> Character:
    for feat in _found(library, "ability", (name for s in _all(hero) for name in s.feats)):
        if features.feats_owed(hero) <= 0:
            break
        if not features.has_taken(hero, feat):
            hero = features.put(hero, feat).character
    return hero


def _with_spells(hero: Character, caster: str, library: Library) -> Character:
    rules, book = hero.class_rules[caster], books.of(hero, caster)
    offered = [
        books.for_caster(hero, s, caster) for s in _found(library, "spell", rules.suggests.spells)
    ]
    new = [spell for spell in offered if not keyed.named(book.spells, spell.name)]
    barred = books.barred_from(hero, caster)
    if (book.slots or barred) and not any(s.level == 0 and not s.uses for s in book.spells):
        for spell in (spell for spell in new if spell.level == 0):
            hero = spellcraft.learn(hero, spell).character
    if barred == 1 and not any(spell.takes_a_slot for spell in book.spells):
        # They wait in the book for the score to rise.
        for spell in islice((s for s in new if s.level == 1), owed_choices.LEAST_KNOWN):
            hero = spellcraft.learn(hero, spell).character
    for level, number in owed_choices.spells(hero, caster).items():
        fitting = [s for s in (*new, *book.spells) if s.level == level and s.takes_a_slot]
        choices = cycle(fitting) if book.style == "prepared" else (s for s in fitting if not s.key)
        for spell in islice(choices, number):
            hero = take_spell(hero, spell, caster).character
    return hero


def _told(after: Character, verb: str, names: list[str]) -> Outcome:
    if not names:
        raise Refusal("The class has nothing more to suggest.")
    return Outcome(after, f"{after.name} {verb} {listed(names)}.")
