"""A creature's scores and attacks, as a GM types them."""

from collections.abc import Mapping
from dataclasses import replace

from tableside.core.keyed import Reference

from . import damage_types, gear, scores, weapons
from .character import Character
from .terms import Ability


def with_scores(creature: Character, typed: Mapping[Ability, int]) -> Character:
    """Moves each base, so that with its modifiers it comes to what was typed."""
    base = {a: creature.base[a] + n - scores.score(creature, a).value for a, n in typed.items()}
    return replace(creature, base={**creature.base, **base})


def attacks_as_weapons(creature: Character) -> Character:
    """Each typed attack becomes a weapon, with the numbers that it has under today's effects."""
    for key in [check.key for check in creature.checks if check.kind == "attack"]:
        typed = weapons.find(creature, Reference.to("check", key))
        flat = typed.damage_bonus.value + damage_types.without_flat(typed.dice)[1]
        creature = gear.from_check(creature, key).character
        matched = gear.matching_paper(creature, creature.items[-1], typed.bonus.value, flat)
        creature = creature.with_entry("items", matched)
    return creature
