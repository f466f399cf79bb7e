"""Reads a stored creature's notes again, for what an earlier version left there."""

import re
from dataclasses import replace

from tableside.core import trackers
from tableside.core.character import derived
from tableside.core.words import listed

from ..character import Character, Outcome
from ..facts.nature import Protection
from ..magic import specials
from ..sheet import health, protection
from . import reader

_WORTH_A_LOOK = re.compile(
    r"(?i)regen|fast heal|vulnerab|hardness|\bSR\b|spell resist|swarm|incorporeal|weapon damage"
    r"|\bCon\W+Int|undead|construct|special attack|weakness"
)


@derived
def offer(creature: Character) -> Outcome | None:
    """Return the creature with all that its notes add, or None if it has such facts already."""
    own = creature.protection
    older = Protection(
        reduction=own.reduction,
        bypassed_by=own.bypassed_by,
        resistances=own.resistances,
        immunities=own.immunities,
        modifiers=own.modifiers,
    )
    if not creature.is_npc or creature.copy or creature.specials or own != older:
        return None
    if not _WORTH_A_LOOK.search(creature.notes):  # which spares loading the reader
        return None
    printed = reader.from_notes(creature.notes, own)
    after = replace(creature, protection=printed.protection, specials=tuple(printed.specials))
    for tracker in printed.trackers:
        if not trackers.named(after, tracker.name):
            after = after.with_entry("trackers", replace(tracker, key=0))
    had = protection.protections(creature)
    gained = [words for words in protection.protections(after) if words not in had]
    gained += map(specials.described, after.specials)
    return Outcome(health.settle(after), listed(gained)) if gained else None
