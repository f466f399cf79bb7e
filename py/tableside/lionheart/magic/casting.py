"""Keeping a spellbook and casting from it. All of it is a stand-in."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from tableside import dice
from tableside.core import effects, keyed, trackers
from tableside.core.explained import Explained, Part
from tableside.core.limits import Between
from tableside.core.refusal import Refusal, why_not
from tableside.core.thrown import Thrown, faces_of
from tableside.core.words import number, plural

from .. import health, rolls, scores
from ..character import Character, Outcome
from ..facts.spellbook import HIGHEST_LEVEL, CastingAbility, Spell, Spellbook, Style
from ..targets import TARGETS

BASE_DC = 10


def ability(character: Character) -> CastingAbility:
    by_class = (by for level in character.levels if (by := level.class_.casts_by))
    usual: CastingAbility = "Int"
    return character.spellbook.ability or next(by_class, usual)


def set_up(character: Character, style: Style, by: CastingAbility, slots: Sequence[int]) -> Outcome:
    """Says how a character casts. `slots` has a number for each spell level from 1 up."""
    counts = tuple(reversed([*dropwhile(lambda count: not count, reversed(slots))]))
    book = replace(character.spellbook, style=style, ability=by, slots=counts)
    told = f"{character.name} is a {style} caster, by {by}, with {plural(sum(slots), 'slot')}."
    return _with(character, book, told)


def put(character: Character, spell: Spell) -> Outcome:
    book = character.spellbook
    old = keyed.edited(book.spells, spell.key, replace(spell, prepared=0))
    if spell.level != old.level:  # it was prepared in slots of another level
        spell = replace(spell, prepared=0, cast=0)
    if spell.prepared > old.prepared:
        _refuse_overfull(book, spell)
    TARGETS.refuse_strays(spell.effect)
    trackers.refuse_unknown(character, spell.uses)
    told = f"{character.name} {'changes' if spell.key else 'learns'} {spell.name}."
    after = replace(character, spellbook=book.with_spell(spell))
    return Outcome(after.following_rename(old.name, spell.name), told)


def learn(character: Character, spell: Spell) -> Outcome:
    """Adds a spell, prepared once if a slot has room for it, so that it is ready to cast."""
    ready = replace(spell, prepared=1)
    fits = is_prepared(character.spellbook, spell) and not why_not(put, character, ready)
    return put(character, ready if fits else spell)


def remove(character: Character, key: int) -> Outcome:
    book = character.spellbook
    told = f"{character.name} forgets {keyed.find(book.spells, key).name}."
    return _with(character, book.without_spell(key), told)


def prepare(character: Character, key: int, more: int = 1) -> Outcome:
    """Prepares a spell so many more times, or fewer."""
    book = character.spellbook
    spell = keyed.find(book.spells, key)
    if not is_prepared(book, spell):
        raise Refusal(f"{spell.name} needs no preparing.")
    if spell.prepared + more < 0:
        raise Refusal(f"{spell.name} is not prepared.")
    spell = replace(spell, prepared=spell.prepared + more)
    if more > 0:
        _refuse_overfull(book, spell)
    told = f"{character.name} has {spell.name} prepared {plural(spell.prepared, 'time')}."
    return _with(character, book.with_spell(spell), told)


def use_slot(character: Character, level: int, more: int = 1) -> Outcome:
    """Marks slots as used by hand. Below 0 it frees them."""
    Between(1, HIGHEST_LEVEL)("A slot’s level", level)
    book = character.spellbook
    if more > book.left_at(level):
        raise Refusal(_no_slot(book, level))
    if book.used_at(level) + more < 0:
        raise Refusal(f"No level {level} slot is used.")
    book = book.with_used(level, book.used_at(level) + more)
    return _with(character, book, f"{character.name} has {_slots_left(book, level)}")


def regain(character: Character, key: int) -> Outcome:
    """Gives back one cast of a spell, and its slot."""
    book = character.spellbook
    spell = keyed.find(book.spells, key)
    if not spell.takes_a_slot or (is_prepared(book, spell) and not spell.cast):
        raise Refusal(f"{spell.name} has used no slot today.")
    book = use_slot(character, spell.level, -1).character.spellbook
    book = book.with_spell(replace(spell, cast=max(0, spell.cast - 1)))
    told = f"{character.name} regains {spell.name}: {_slots_left(book, spell.level)}"
    return _with(character, book, told)


def is_prepared(book: Spellbook, spell: Spell) -> bool:
    """Whether a spell is cast only as often as it was prepared."""
    return book.style == "prepared" and spell.takes_a_slot


def by_level(book: Spellbook) -> dict[int, list[Spell]]:
    """Each level that has spells or slots, the lowest first."""
    levels: dict[int, list[Spell]] = {level: [] for level in range(HIGHEST_LEVEL + 1)}
    for spell in book.spells:
        levels[spell.level].append(spell)
    return {level: spells for level, spells in levels.items() if spells or book.slots_at(level)}


def casts_left(character: Character, spell: Spell) -> int | None:
    """None for a spell that can be cast at will."""
    book = character.spellbook
    if tracker := trackers.named(character, spell.uses):
        return tracker.left
    if is_prepared(book, spell):
        return min(_prepared_left(book, spell), book.left_at(spell.level))
    return book.left_at(spell.level) if spell.takes_a_slot else None


def save_dc(character: Character, spell: Spell) -> Explained:
    own = [
        Part("Base", BASE_DC),
        Part("Spell level", spell.level),
        scores.modifier_part(character, ability(character)),
    ]
    return TARGETS.number(character, "spell DCs", own, of=spell.name)


def afford(character: Character, key: int) -> None:
    """Refuses as `cast` would, at no cost however many buttons ask."""
    health.refuse_if_down(character)
    book = character.spellbook
    spell = keyed.find(book.spells, key)
    effects.afford_casting(character, spell.uses, spell.effect)
    if spell.takes_a_slot and not book.left_at(spell.level):
        raise Refusal(_no_slot(book, spell.level))
    if is_prepared(book, spell) and not _prepared_left(book, spell):
        state = "used up for today" if spell.prepared else "not prepared"
        raise Refusal(f"{spell.name} is {state}.")


def cast(character: Character, key: int, roller: dice.Roller, turn: str = "") -> Outcome:
    """Spends the slot or charge, rolls the dice, and starts the effect on `turn`.

    No d20 is rolled, so the dice leave nothing that LP could be spent on.
    """
    afford(character, key)
    spell = keyed.find(character.spellbook.spells, key)
    after, left = _paid(character, spell)
    dc = f"DC {number(save_dc(character, spell).value)}" if spell.has_save else ""
    told = f"{character.name} casts {spell.name}{dc and f', save {dc}'}"
    if spell.dice:
        rolled, what = dice.roll(spell.dice, roller), "healing" if spell.heals else "damage"
        name = f"{spell.name} {what}{dc and f', {dc}'}"
        thrown = Thrown(name=name, text=spell.dice, faces=rolled.faces)
        after = after.rolled(thrown)
        told += f": {rolls.damage_dealt(thrown)} {what} ({spell.dice}: {faces_of(rolled)})"
    after, started = effects.start(after, spell.effect, turn) if spell.effect else (after, "")
    return Outcome(after, f"{told}.").also(left).also(started)


def _prepared_left(book: Spellbook, spell: Spell) -> int:
    """A slot that was freed by hand serves whichever spent spell is cast next."""
    spent = sum(s.cast for s in book.spells if s.level == spell.level and s.takes_a_slot)
    freed = max(0, spent - book.used_at(spell.level))
    return max(0, spell.prepared - max(0, spell.cast - freed))


def _paid(character: Character, spell: Spell) -> Outcome:
    if not spell.takes_a_slot:
        return trackers.use(character, spell.uses)
    book = character.spellbook
    book = book.with_used(spell.level, book.used_at(spell.level) + 1)
    if is_prepared(book, spell) and spell.cast < spell.prepared:
        book = book.with_spell(replace(spell, cast=spell.cast + 1))
    return _with(character, book, _slots_left(book, spell.level))


def _refuse_overfull(book: Spellbook, spell: Spell) -> None:
    others = (s for s in book.spells if s.level == spell.level and s.key != spell.key)
    prepared = spell.prepared + sum(s.prepared for s in others if s.takes_a_slot)
    if is_prepared(book, spell) and prepared > book.slots_at(spell.level):
        full = f"Every level {spell.level} slot has a spell prepared in it."
        raise Refusal(full if book.slots_at(spell.level) else _no_slot(book, spell.level))


def _no_slot(book: Spellbook, level: int) -> str:
    if book.slots_at(level):
        return f"No level {level} slot is left."
    return f"Say how many level {level} slots there are first."


def _slots_left(book: Spellbook, level: int) -> str:
    return f"{book.left_at(level)} of {book.slots_at(level)} level {level} slots left."


def _with(character: Character, book: Spellbook, told: str) -> Outcome:
    return Outcome(replace(character, spellbook=book), told)
