"""Hits dealt at the table, and putting them right when points change a roll afterwards."""

from collections.abc import Sequence
from dataclasses import replace

from tableside.core import events
from tableside.core.character import Character, Outcome
from tableside.core.combat import DamageTaken
from tableside.core.damage import Dealt
from tableside.core.game import combat_of


def inflict(character: Character, hits: Sequence[Dealt]) -> tuple[Outcome[Character], DamageTaken]:
    """Deal each hit by itself, so that defences come off each."""
    hurt, combat = Outcome(character), combat_of(character)
    for amounts, how in hits:
        hurt = hurt.then(combat.take(hurt.character, amounts, how))
    cushioned = combat.cushion(character) - combat.cushion(hurt.character)
    wound = DamageTaken(
        taken=hurt.character.damage - character.damage + cushioned,
        cushioned=cushioned,
        fatal=hurt.has(events.Died),
        standing=max(0, combat.hp(character)[0]),
    )
    return hurt, wound


def amend(
    character: Character, wound: DamageTaken, hits: Sequence[Dealt], cause: str
) -> tuple[Outcome[Character], DamageTaken]:
    """Make `wound` what `hits` would have dealt in its place."""
    combat, taken = combat_of(character), inflict(character, hits)[1].taken
    after = combat.amend(character, wound, taken, hits)
    amended = replace(
        wound,
        taken=taken,
        cushioned=wound.cushioned + combat.cushion(character) - combat.cushion(after),
        fatal=after.is_dead and (wound.fatal or not character.is_dead),
    )
    told = f"{after.name} takes {taken} from {cause}, not {wound.taken}: {after.vitals()}."
    happened = events.HitAmended(cause, tuple(hits)), events.Damaged(amended.cost - wound.cost)
    return Outcome(after, told, happened).with_falls(character, is_correction=True), amended
