"""Give a class's rules to a hero who was stored, copied from paper or made with no class."""

from dataclasses import replace

from tableside.core import keyed
from tableside.core.refusal import Refusal

from ..character import Character, Class, Outcome
from ..edits import class_features, paper
from ..magic import books
from ..sheet import health
from ..stand_ins import basics


def adopt(character: Character, class_: Class) -> Outcome:
    """Give a class's rules to the levels in the class of that name. Typed totals stand."""
    own = character.classes.get(class_.name)
    if own is None or own.rules or not class_.rules:
        raise Refusal(f"{class_.name} has no rules to add to this sheet.")
    index = next(n for n, level in enumerate(character.levels) if level.class_ is own)
    levels = [*character.levels]
    levels[index] = replace(levels[index], class_=replace(own, rules=class_.rules))
    after = _settled(character, replace(character, levels=tuple(levels)), class_)
    return Outcome(after, f"{character.name} follows the rules of the class {class_.name}.")


def take_class(character: Character, class_: Class) -> Outcome:
    """Put every level that has no class in this one. Each keeps its hit die, and so its HP."""
    if not any(basics.is_classless(level.class_) for level in character.levels):
        raise Refusal(f"Every level of {character.name}’s has a class.")
    levels = tuple(
        replace(
            level, class_=class_, own_die=0 if level.hit_die == class_.hit_die else level.hit_die
        )
        if basics.is_classless(level.class_)
        else level
        for level in character.levels
    )
    class_features.refuse_strays(class_)
    after = class_features.update(character, replace(character, levels=levels))
    return Outcome(health.settle(after), f"{character.name}’s class is {class_.name}.")


def gains(before: Character, after: Character) -> list[str]:
    """Name the features that are new to the sheet."""
    return [f.name for f in after.features if not keyed.named(before.features, f.name)]


def _settled(before: Character, after: Character, class_: Class) -> Character:
    class_features.refuse_strays(class_)
    after = class_features.sync_with_levels(before, after)
    if class_.name in books.casting_classes(after):
        after = class_features.sync_with_levels(after, _with_spells_moved(after, class_.name))
    return health.settle(paper.standing(after, paper.typed(before)))


def _with_spells_moved(character: Character, caster: str) -> Character:
    """Give a class the spells and slots that were kept by hand, if it casts as they did."""
    whole, by_hand = character.spellbook, books.of(character)
    if by_hand.ability != books.of(character, caster).ability:
        return character
    return replace(
        character,
        spellbook=replace(
            whole,
            spells=tuple(
                s if s.caster or s.uses else replace(s, caster=caster) for s in whole.spells
            ),
            casters=tuple(
                replace(c, used=whole.used) if c.name == caster else c for c in whole.casters
            ),
            slots=(),
            used=(),
        ),
    )
