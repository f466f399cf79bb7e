"""Give a creature its printed spells, with the test and result of those that the library has."""

import re
from collections import Counter
from dataclasses import replace

from tableside.core import formulas
from tableside.core.limits import MAX_ENTRIES
from tableside.core.powers import Aim
from tableside.core.words import capital, folded

from .. import scores
from ..character import Character
from ..facts.nature import Unplayed
from ..facts.spellbook import SPELL_LEVELS, CastingAbility, Spell, Style, trimmed
from ..magic import spellcraft, starter_spells
from .printed import PrintedSpell, SpellList
from .uses import with_tracker

_METAMAGIC = re.compile(
    r"(?i)(?:(?:quicken|empower|maximi[sz]e|extend|enlarge|widen|heighten|silent|still|reach)"
    r"(?:e?d)? )*"
)
_CLASSES: dict[CastingAbility, str] = {
    "Int": "wizard witch magus alchemist arcanist investigator abjurer conjurer diviner enchanter "
    "evoker illusionist necromancer transmuter universalist psychic occultist",
    "Wis": "cleric druid ranger inquisitor shaman warpriest hunter adept spiritualist",
    "Cha": "sorcerer bard oracle summoner paladin antipaladin skald bloodrager",
}


def add(creature: Character, lists: list[SpellList]) -> Character:
    """Return the creature with these spells, but for any that it has already."""
    had = {_library_name(spell.name) for spell in creature.spellbook.spells}
    for listed in sorted(lists, key=lambda listed: listed.style == "innate"):
        new = tuple(spell for spell in listed.spells if _library_name(spell.name) not in had)
        room = MAX_ENTRIES - max(len(creature.spellbook.spells), len(creature.trackers))
        if new := new[:room]:
            creature = _with_list(creature, listed._replace(spells=new))
    return creature


def _library_name(name: str) -> str:
    known = starter_spells.find(name)
    return folded(known.name if known else name)


def _with_list(creature: Character, listed: SpellList) -> Character:
    """Add one list. A book has one set of slots, so any later list is counted by trackers."""
    ability = _ability(creature, listed)
    book = creature.spellbook
    has_slots = listed.style != "innate" and not book.slots
    if has_slots:
        style: Style = "prepared" if listed.style == "prepared" else "spontaneous"
        book = replace(book, style=style, ability=ability, slots=_slots(listed))
        creature = replace(creature, spellbook=book)
    shared: dict[int, str] = {}  # the tracker that each spell level of a second class spends
    for printed in _joined(listed.spells):
        level = printed.caster_level or listed.caster_level or min(creature.level, 99)
        spell = _spell(printed, level, scores.modifier(creature, ability))
        if printed.uses:
            creature, uses = with_tracker(creature, spell.name, printed.uses, printed.is_daily)
            spell = replace(spell, uses=uses)
        elif not printed.level:
            spell = replace(spell, level=0)  # which takes no slot
        elif has_slots:
            spell = replace(spell, prepared=printed.prepared if listed.style == "prepared" else 0)
        elif listed.style == "prepared" or printed.level not in listed.slots:
            creature, uses = with_tracker(creature, spell.name, printed.prepared)
            spell = replace(spell, uses=uses)
        else:
            if printed.level not in shared:
                name = f"{capital(listed.caster[:40])} level {printed.level} slots"
                count = listed.slots[printed.level]
                creature, shared[printed.level] = with_tracker(creature, name, count)
            spell = replace(spell, uses=shared[printed.level])
        creature = replace(creature, spellbook=creature.spellbook.with_spell(spell))
        if not (spell.dice or spell.effect):
            left = Unplayed(name=spell.name, kind="spell", has_dc=printed.dc is not None)
            creature = creature.with_unplayed(left)
    return creature


def _joined(spells: tuple[PrintedSpell, ...]) -> list[PrintedSpell]:
    """Make one of a spell that a level lists twice, as a domain's often is."""
    found: dict[object, PrintedSpell] = {}
    for spell in spells:
        same = folded(spell.name), spell.level, spell.dc, spell.level is None and spell.entry
        earlier = found[same].prepared if same in found else 0
        found[same] = spell._replace(prepared=min(99, earlier + spell.prepared))
    return list(found.values())


def _slots(listed: SpellList) -> tuple[int, ...]:
    """Return the slots of each level: as printed for spells known, or one for each spell."""
    counts: Counter[int | None] = Counter()
    for spell in listed.spells:
        counts[spell.level] += spell.prepared
    printed = listed.slots if listed.style == "known" else {}
    return trimmed(min(99, printed.get(level, counts[level])) for level in SPELL_LEVELS)


def _ability(creature: Character, listed: SpellList) -> CastingAbility:
    """Return the ability behind a list, for the DCs that are not printed."""
    for ability, classes in _CLASSES.items():
        if listed.caster in classes.split():
            return ability
    if listed.style != "prepared":
        return "Cha"
    return "Int" if scores.modifier(creature, "Int") > scores.modifier(creature, "Wis") else "Wis"


def _spell(printed: PrintedSpell, caster_level: int, modifier: int) -> Spell:
    """Return the library's spell with the printed figures, or else one with only those."""
    metamagic = found[0].lower() if (found := _METAMAGIC.match(printed.name)) else ""
    known = starter_spells.find(printed.name[len(metamagic) :])
    spell = _at_level(known, caster_level) if known else Spell(name=capital(printed.name))
    if known and metamagic:
        spell = _with_metamagic(spell, metamagic)
    if printed.is_constant:  # the printed totals count it already
        spell = replace(spell, effect=None)
    if printed.rays and spell.aimed.rays:
        spell = replace(spell, aim=replace(spell.aimed, rays=str(printed.rays)))
    if printed.is_on_itself:
        spell = replace(spell, aim=replace(spell.aimed, reach="user", side="friends"))
    elif printed.dc is not None and not (spell.dice or spell.effect or spell.aimed.has_save):
        spell = replace(spell, aim=Aim(test="negates"))
    level = spell.level if printed.level is None else printed.level
    usual_dc = spellcraft.BASE_DC + (spell.level if metamagic else level) + modifier
    has_save = spell.aimed.has_save
    return replace(
        spell,
        level=level,
        lists={},
        has_save=has_save,
        dc=str(printed.dc or max(0, usual_dc)) if has_save else "",
        caster_level=caster_level,
        text=" ".join(filter(None, [spell.text, _remark(printed)])),
    )


def _remark(printed: PrintedSpell) -> str:
    """Return what a spell's entry says besides its count and its DC, for the GM to read."""
    brackets = printed.entry.partition("(")[2].removesuffix(")")
    says_more = re.search("[a-z]", brackets)
    remark = f"As printed: {brackets[:300]}." if says_more else ""
    return f"It is constant. {remark}".strip() if printed.is_constant else remark


def _at_level(spell: Spell, caster_level: int) -> Spell:
    """Work out a spell's dice at its printed caster level, which need not be the Hit Dice."""
    dice = formulas.filled(spell.grows, lambda word: caster_level if word == "level" else 0)
    return replace(spell, dice=dice or spell.dice)


def _with_metamagic(spell: Spell, metamagic: str) -> Spell:
    """Name a spell for its metamagic, and apply the two kinds that change its dice."""
    dice = spell.dice
    if "maximi" in metamagic:
        dice = re.sub(r"([0-9]+)d([0-9]+)", lambda die: str(int(die[1]) * int(die[2])), dice)
    if dice and "empower" in metamagic:
        dice = f"{dice}+({spell.dice})/2" if "maximi" in metamagic else f"({dice})*3/2"
    name = capital(metamagic + spell.name[0].lower() + spell.name[1:])[:80]
    return replace(spell, name=name, dice=dice, grows=spell.grows if dice == spell.dice else "")
