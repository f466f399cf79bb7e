"""Read a stored creature's notes again, for what an earlier version left there."""

import re
from dataclasses import replace

from tableside.core.character import derived
from tableside.core.words import listed, plural

from ..character import Character, Outcome
from ..facts.nature import Protection
from ..magic import specials
from ..sheet import health, protection
from . import powers, reader

# The reader is loaded only for notes that have one of these.
_OF_ITS_NATURE = re.compile(
    r"(?i)regen|fast heal|vulnerab|hardness|\bSR\b|spell resist|swarm|incorporeal|weapon damage"
    r"|\bCon\W+Int|undead|construct|weakness"
)
_OF_IMMUNITIES = re.compile(r"(?i)immun| traits")
_OF_POWERS = re.compile(r"(?i)special attack|spell.?like|s (?:known|prepared)|\baura\b")


@derived
def offer(creature: Character) -> Outcome | None:
    """Return the creature with all that its notes add, or None if they add nothing.

    Its powers are read only once, so one that the GM then removes stays away.
    """
    if not creature.is_npc or creature.copy:
        return None
    lacks_nature = not _has_its_nature(creature) and _OF_ITS_NATURE.search(creature.notes)
    has_riders = any(i.weapon and i.weapon.rider and not i.weapon.on_hit for i in creature.items)
    lacks_powers = not creature.powers_read and (has_riders or _OF_POWERS.search(creature.notes))
    lacks_immunities = not creature.powers_read and _OF_IMMUNITIES.search(creature.notes)
    if not (lacks_nature or lacks_powers or lacks_immunities):
        return None
    printed = reader.from_notes(creature.notes, creature.protection)
    after = powers.add(creature, printed) if lacks_powers else creature
    own = printed.protection if lacks_nature else creature.protection
    if lacks_immunities and not creature.protection.immune_to_ailments:
        own = replace(own, immune_to_ailments=printed.protection.immune_to_ailments)
    is_undead = creature.protection.undead or printed.protection.undead
    after = replace(after, protection=replace(own, undead=is_undead))
    gained = _gained(creature, after)
    return Outcome(health.settle(after), listed(gained)) if gained else None


def _has_its_nature(creature: Character) -> bool:
    """Tell whether it has any fact that the first readers left in the notes."""
    own = creature.protection
    older = Protection(
        reduction=own.reduction,
        bypassed_by=own.bypassed_by,
        resistances=own.resistances,
        immunities=own.immunities,
        modifiers=own.modifiers,
        undead=own.undead,
    )
    return bool(creature.specials) or own != older


def _gained(before: Character, after: Character) -> list[str]:
    """Name all that reading has added."""
    had = protection.protections(before)
    gained = [words for words in protection.protections(after) if words not in had]
    gained += (specials.described(new) for new in after.specials if new not in before.specials)
    changed = (item.weapon for item in after.items if item not in before.items)
    gained += dict.fromkeys(r.name for weapon in changed if weapon for r in weapon.on_hit)
    if spells := len(after.spellbook.spells) - len(before.spellbook.spells):
        gained.append(plural(spells, "spell"))
    return gained
