"""Keep a spellbook, and pay for its spells. All of it is a stand-in."""

from collections.abc import Sequence
from dataclasses import replace

from tableside.core import effects, events, formulas, keyed, trackers
from tableside.core.explained import Explained, Part
from tableside.core.limits import Between
from tableside.core.refusal import Refusal, why_not
from tableside.core.words import plural

from .. import scores
from ..character import Character, Outcome
from ..facts.spellbook import HIGHEST_LEVEL, CastingAbility, Spell, Spellbook, Style, trimmed
from ..sheet import health
from ..targets import TARGETS
from . import books
from .books import BY_HAND

BASE_DC = 10


def ability(character: Character, caster: str = BY_HAND) -> CastingAbility:
    """Return the ability that one of the character's casters casts by."""
    return books.ability(books.of(character, caster))


def set_up(character: Character, style: Style, by: CastingAbility, slots: Sequence[int]) -> Outcome:
    """Set by hand how a character casts. `slots` has a number for each spell level from 1 up."""
    book = replace(character.spellbook, style=style, ability=by, slots=trimmed(slots))
    told = f"{character.name} is a {style} caster, by {by}, with {plural(sum(slots), 'slot')}."
    return _with(character, book, told)


def put(character: Character, spell: Spell) -> Outcome:
    """Add a spell to the spellbook, or edit the one that has its key."""
    whole = replace(character.spellbook, style=books.of(character).style)
    old = keyed.edited(whole.spells, spell.key, replace(spell, prepared=0))
    if (spell.level, spell.caster) != (old.level, old.caster):  # it was prepared in other slots
        spell = replace(spell, prepared=0, cast=0)
    if spell.prepared > old.prepared:
        _refuse_overfull(books.of(character, spell.caster), spell)
    TARGETS.refuse_strays(spell.effect)
    if fault := TARGETS.unknown_word(spell.name, dice=spell.grows):
        raise Refusal(fault)
    trackers.refuse_unknown(character, spell.uses)
    told = f"{character.name} {'changes' if spell.key else 'learns'} {spell.name}."
    after = replace(character, spellbook=whole.with_spell(books.grown(character, spell)))
    return Outcome(after.retarget_modifiers(old.name, spell.name), told)


def learn(character: Character, spell: Spell) -> Outcome:
    """Add a spell, prepared once if a slot has room for it, so that it is ready to cast."""
    ready = replace(spell, prepared=1)
    fits = is_prepared(books.of(character, spell.caster), spell) and not why_not(
        put, character, ready
    )
    return put(character, ready if fits else spell)


def remove(character: Character, key: int) -> Outcome:
    """Take a spell out of the spellbook."""
    book = character.spellbook
    told = f"{character.name} forgets {keyed.find(book.spells, key).name}."
    return _with(character, book.without_spell(key), told)


def prepare(character: Character, key: int, more: int = 1) -> Outcome:
    """Prepare a spell so many more times, or for a negative `more` fewer."""
    spell, book = _found(character, key)
    if not is_prepared(book, spell):
        raise Refusal(f"{spell.name} needs no preparing.")
    if spell.prepared + more < 0:
        raise Refusal(f"{spell.name} is not prepared.")
    spell = replace(spell, prepared=spell.prepared + more)
    if more > 0:
        _refuse_overfull(book, spell)
    told = f"{character.name} has {spell.name} prepared {plural(spell.prepared, 'time')}."
    return _with(character, character.spellbook.with_spell(spell), told)


def use_slot(character: Character, level: int, more: int = 1, caster: str = BY_HAND) -> Outcome:
    """Mark so many `more` slots as used, or free them if it is negative."""
    Between(1, HIGHEST_LEVEL)("A slot’s level", level)
    book = books.of(character, caster)
    if more > book.left_at(level):
        raise Refusal(_no_slot(book, level))
    if book.used_at(level) + more < 0:
        raise Refusal(f"No level {level} slot is used.")
    whole = character.spellbook.with_used(level, book.used_at(level) + more, caster)
    after = replace(character, spellbook=whole)
    told = f"{character.name} has {_slots_left(after, level, caster)}"
    return Outcome(after, told, (events.Spent("magic", level * more),))


def regain(character: Character, key: int) -> Outcome:
    """Give back one cast of a spell, and its slot."""
    spell, book = _found(character, key)
    if not spell.takes_a_slot or (is_prepared(book, spell) and not spell.cast):
        raise Refusal(f"{spell.name} has used no slot today.")
    freed = use_slot(character, spell.level, -1, spell.caster)
    after = freed.character
    told = f"{character.name} regains {spell.name}: {_slots_left(after, spell.level, spell.caster)}"
    book = after.spellbook.with_spell(replace(spell, cast=max(0, spell.cast - 1)))
    return _with(after, book, told).with_events(*freed.events)


def is_prepared(book: Spellbook, spell: Spell) -> bool:
    """Tell whether a spell is cast only as often as it was prepared."""
    return spell.takes_a_slot and book.caster(spell.caster).style == "prepared"


def by_level(book: Spellbook) -> dict[int, list[Spell]]:
    """Group a book's spells by level, the lowest first, keeping any level that has slots."""
    levels: dict[int, list[Spell]] = {level: [] for level in range(HIGHEST_LEVEL + 1)}
    for spell in book.spells:
        levels[spell.level].append(spell)
    return {level: spells for level, spells in levels.items() if spells or book.slots_at(level)}


def casts_left(character: Character, spell: Spell) -> int | None:
    """Count the times that a spell can still be cast today, or return None for at will."""
    book = books.of(character, spell.caster)
    if tracker := trackers.named(character, spell.paid_from):
        return tracker.left
    if is_prepared(book, spell):
        return min(_prepared_left(book, spell), book.left_at(spell.level))
    return book.left_at(spell.level) if spell.takes_a_slot else None


def save_dc(character: Character, spell: Spell) -> Explained:
    """Return the DC of the save against a spell: its own, or else that of its level."""
    if spell.dc:
        own = [Part("Its own DC", formulas.value(spell.dc, books.figure_for(character, spell)))]
    else:
        own = [
            Part("Base", BASE_DC),
            Part("Spell level", spell.level),
            scores.modifier_part(character, ability(character, spell.caster)),
        ]
    return TARGETS.number(character, "spell DCs", own, of=spell.name)


def afford(character: Character, key: int) -> None:
    """Refuse as `pay` would, at no cost however many buttons ask."""
    health.refuse_if_unable_to_act(character)
    spell, book = _found(character, key)
    effects.afford_casting(character, spell.uses, spell.effect)
    if spell.takes_a_slot and not book.left_at(spell.level):
        raise Refusal(_no_slot(book, spell.level))
    if is_prepared(book, spell) and not _prepared_left(book, spell):
        state = "used up for today" if spell.prepared else "not prepared"
        raise Refusal(f"{spell.name} is {state}.")


def _found(character: Character, key: int) -> tuple[Spell, Spellbook]:
    spell = keyed.find(character.spellbook.spells, key)
    return spell, books.of(character, spell.caster)


def _prepared_left(book: Spellbook, spell: Spell) -> int:
    """Count a prepared spell's casts. A slot freed by hand serves any spent spell of its level."""
    spent = sum(s.cast for s in book.spells if s.level == spell.level and s.takes_a_slot)
    freed = max(0, spent - book.used_at(spell.level))
    return max(0, spell.prepared - max(0, spell.cast - freed))


def pay(character: Character, key: int) -> Outcome:
    """Spend a spell's slot or daily use, and tell what is left."""
    afford(character, key)
    spell = keyed.find(character.spellbook.spells, key)
    if not spell.takes_a_slot:
        return trackers.use(character, spell.uses)
    used = use_slot(character, spell.level, 1, spell.caster)
    after = used.character
    book = after.spellbook
    if is_prepared(book, spell) and spell.cast < spell.prepared:
        book = book.with_spell(replace(spell, cast=spell.cast + 1))
    return _with(after, book, _slots_left(after, spell.level, spell.caster)).with_events(
        *used.events
    )


def _refuse_overfull(book: Spellbook, spell: Spell) -> None:
    others = (s for s in book.spells if s.level == spell.level and s.key != spell.key)
    prepared = spell.prepared + sum(s.prepared for s in others if s.takes_a_slot)
    if is_prepared(book, spell) and prepared > book.slots_at(spell.level):
        full = f"Every level {spell.level} slot has a spell prepared in it."
        raise Refusal(full if book.slots_at(spell.level) else _no_slot(book, spell.level))


def _no_slot(book: Spellbook, level: int) -> str:
    if book.slots_at(level):
        return f"No level {level} slot is left."
    return f"There are no level {level} slots yet."


def _slots_left(character: Character, level: int, caster: str) -> str:
    book = books.of(character, caster)
    return f"{book.left_at(level)} of {book.slots_at(level)} level {level} slots left."


def _with(character: Character, book: Spellbook, told: str) -> Outcome:
    return Outcome(replace(character, spellbook=book), told)
