"""Work out each casting class's own slots, ability and spells. All of it is a stand-in."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from tableside.core import formulas
from tableside.core.character import derived

from ..character import ABILITY_NAMES, Character
from ..facts.spellbook import CastingAbility, Spell, Spellbook, trimmed
from ..stand_ins import basics
from ..targets import TARGETS, lasting_score

BY_HAND = ""
"""The caster whose slots are typed in."""


def least_score(spell_level: int) -> int:
    """Return the lowest score that can cast spells of this level."""
    return 10 + spell_level


def slots(table: Sequence[Sequence[int]], level: int, score: int) -> tuple[int, ...]:
    """Return a class's slots from spell level 1 up, with the bonus for a high score."""
    row = table[min(level, len(table)) - 1] if table else ()
    modifier = basics.modifier(score)
    return trimmed(
        0 if score < least_score(n) else min(99, count + max(0, 1 + (modifier - n) // 4))
        for n, count in enumerate(row, 1)
    )


def casting_classes(character: Character) -> list[str]:
    """List the character's classes that have spell slots."""
    ruled = character.class_rules.items()
    return [name for name, rules in ruled if rules.slots and character.classes[name].casts_by]


def casters(character: Character) -> list[str]:
    """List the casting classes, and `BY_HAND` if it has spells or slots or there is no class."""
    classes, own = casting_classes(character), of(character)
    return [*classes, BY_HAND] if own.slots or own.spells or not classes else classes


def each(character: Character) -> list[Spellbook]:
    """Return each caster's part of the spellbook."""
    return [of(character, caster) for caster in casters(character)]


def caster_of(character: Character, spell: Spell) -> str:
    """Return the casting class of a spell, or `BY_HAND`, as for a power that takes no slot."""
    return spell.caster if spell.caster in casting_classes(character) else BY_HAND


@derived
def of(character: Character, caster: str = BY_HAND) -> Spellbook:
    """Return one caster's part of the spellbook. It is for reading, and is never saved."""
    whole = character.spellbook
    if caster != BY_HAND and caster not in casting_classes(character):
        return of(character)
    spells = tuple(spell for spell in whole.spells if caster_of(character, spell) == caster)
    if caster == BY_HAND:
        first = next((c for c in character.classes.values() if c.casts_by), None)
        if first and not whole.ability:
            whole = replace(whole, style=first.style, ability=first.casts_by)
        return replace(whole, spells=spells, casters=())
    class_, table = character.classes[caster], character.class_rules[caster].slots
    score = lasting_score(character, class_.casts_by or "Int")
    return Spellbook(
        style=class_.style,
        ability=class_.casts_by,
        slots=slots(table, character.level_in(caster), score),
        used=whole.caster(caster).used,
        spells=spells,
    )


def barred_from(character: Character, caster: str) -> int:
    """Return the lowest spell level that the class has reached and the score has not, or 0."""
    table, level = character.class_rules[caster].slots, character.level_in(caster)
    score = lasting_score(character, ability(of(character, caster)))
    reached = range(1, len(table[min(level, len(table)) - 1]) + 1)
    return next((n for n in reached if score < least_score(n)), 0)


def shortfall(character: Character, caster: str) -> str:
    """Say which spells the score is too low for, or return ""."""
    if not (level := barred_from(character, caster)):
        return ""
    needed = ABILITY_NAMES[ability(of(character, caster))]
    return f"Spells of level {level} need {needed} {least_score(level)}."


def ability(book: Spellbook) -> CastingAbility:
    """Return the ability that a book casts by, which is Int unless it says."""
    return book.ability or "Int"


def list_of(character: Character, caster: str) -> str:
    """Return the name of the spell list that a class picks from."""
    rules = character.class_rules.get(caster)
    return (rules and rules.spell_list) or caster


def for_caster(character: Character, spell: Spell, caster: str) -> Spell:
    """Return a library spell at its level for this class, and following that class's level."""
    effect = spell.effect and replace(
        spell.effect,
        modifiers=tuple(
            replace(m, level_of=caster) if m.formula or m.dice else m
            for m in spell.effect.modifiers
        ),
    )
    level = spell.lists.get(list_of(character, caster), spell.level)
    return replace(spell, caster=caster, level=level, lists={}, effect=effect)


def dice_for(character: Character, caster: str, name: str, grows: str) -> str:
    """Return the dice of a spell of this name, at the caster level that one class gives."""
    figure = partial(TARGETS.lasting_figure, character, caster)
    return formulas.filled(grows, formulas.behind(figure, _levels_behind(character, caster, name)))


def figure_for(character: Character, spell: Spell) -> formulas.Figure:
    """Return what each word of a spell's formulas stands for, with "level" as its caster level."""
    own = partial(TARGETS.lasting_figure, character, spell.caster)
    if spell.caster_level:
        return lambda word: spell.caster_level if word == "level" else own(word)
    return formulas.behind(own, _levels_behind(character, spell.caster, spell.name))


def grown(character: Character, spell: Spell) -> Spell:
    """Return a spell with its dice and its effect at this character's caster level."""
    behind = _levels_behind(character, spell.caster, spell.name)
    if spell.effect:
        modifiers = tuple(
            replace(m, levels_behind=behind) if m.formula or m.dice else m
            for m in spell.effect.modifiers
        )
        spell = replace(spell, effect=replace(spell.effect, modifiers=modifiers))
    if not spell.grows:
        return spell
    return replace(spell, dice=formulas.filled(spell.grows, figure_for(character, spell)))


def _levels_behind(character: Character, caster: str, name: str) -> int:
    """Return how far the caster level lags. A class's own powers go by its full level."""
    rules = character.class_rules.get(caster)
    if rules is None or any(feature.name == name for feature in rules.features):
        return 0
    return rules.levels_behind
