"""Hits dealt at the table, and putting them right when points change a roll afterwards."""

from collections.abc import Sequence

from tableside.core.character import Character, Outcome
from tableside.core.combat import Dealt, Wound
from tableside.core.game import combat_of, game_of

from . import spoken


def inflict(character: Character, hits: Sequence[Dealt]) -> tuple[Outcome[Character], Wound]:
    """Each hit is taken by itself, so defences come off each."""
    hurt, combat = Outcome(character, ""), combat_of(character)
    for amounts, how in hits:
        after, told = combat.take(hurt.character, amounts, how)
        hurt = Outcome(after, hurt.told).also(told)
    cushioned = combat.cushion(character) - combat.cushion(hurt.character)
    wound = Wound(
        taken=hurt.character.damage - character.damage + cushioned,
        cushioned=cushioned,
        fatal=is_fatal(character, hurt.character),
    )
    return spoken.telling(hurt, spoken.hits(character, hits)), wound


def amend(
    character: Character, wound: Wound, hits: Sequence[Dealt], cause: str
) -> tuple[Outcome[Character], Wound]:
    """Makes `wound` what `hits` would have dealt in its place."""
    combat, taken = combat_of(character), inflict(character, hits)[1].taken
    after = combat.amend(character, wound, taken, hits)
    amended = Wound(
        taken=taken,
        cushioned=wound.cushioned + combat.cushion(character) - combat.cushion(after),
        fatal=is_fatal(character, after) or (wound.fatal and game_of(after).is_dead(after)),
    )
    told = f"{after.name} takes {taken} from {cause}, not {wound.taken}: {after.vitals()}."
    instead = f", and take {spoken.hits(character, hits)}" if hits else ""
    return spoken.telling(Outcome(after, told), f"undo the damage from {cause}{instead}"), amended


def is_fatal(before: Character, after: Character) -> bool:
    is_dead = game_of(after).is_dead
    return is_dead(after) and not is_dead(before)
