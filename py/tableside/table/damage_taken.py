"""Deal damage at the table, and put it right when points change a roll afterwards."""

from collections.abc import Sequence
from dataclasses import replace

from tableside.core import conditions, events, keyed
from tableside.core.character import Character, Outcome
from tableside.core.combat import DamageTaken
from tableside.core.consequences import with_falls
from tableside.core.damage import Dealt
from tableside.core.entries import Effect
from tableside.core.game import game_of
from tableside.core.words import listed


def inflict(character: Character, hits: Sequence[Dealt]) -> tuple[Outcome[Character], DamageTaken]:
    """Deal each hit by itself, so that defences come off each."""
    hurt, rules = Outcome(character), game_of(character)
    for amounts, how in hits:
        hurt = hurt.then(rules.take_hit(hurt.character, amounts, how))
    cushioned = rules.temporary_hp(character) - rules.temporary_hp(hurt.character)
    wound = DamageTaken(
        taken=hurt.character.damage - character.damage + cushioned,
        cushioned=cushioned,
        fatal=hurt.has(events.Died),
        standing=max(0, rules.hp(character)[0]),
    )
    if wound.taken:
        wound = replace(wound, ended=conditions.ended_by_damage(character))
    return hurt, wound


def amend(
    character: Character, wound: DamageTaken, hits: Sequence[Dealt], cause: str
) -> tuple[Outcome[Character], DamageTaken]:
    """Change the damage from `cause`, as `wound` records it, to what `hits` would deal."""
    rules, taken = game_of(character), inflict(character, hits)[1].taken
    after = rules.amend_wound(character, wound, taken, hits)
    woken, ended = _sleep_follows(character, after, wound, taken)
    after = woken.character
    amended = replace(
        wound,
        ended=ended,
        taken=taken,
        cushioned=wound.cushioned + rules.temporary_hp(character) - rules.temporary_hp(after),
        fatal=after.is_dead and (wound.fatal or not character.is_dead),
    )
    told = f"{after.name} takes {taken} from {cause}, not {wound.taken}: {rules.vitals(after)}."
    happened = events.HitAmended(cause, tuple(hits)), events.Damaged(amended.cost - wound.cost)
    return with_falls(
        character, Outcome(after, told, happened).also(woken.told), is_correction=True
    ), amended


def _sleep_follows(
    before: Character, after: Character, wound: DamageTaken, taken: int
) -> tuple[Outcome[Character], tuple[Effect, ...]]:
    """Wake one whom a wound now hurts, or put back what it ended if it now does nothing."""
    if taken > wound.taken:
        return conditions.after_damage(after), (*wound.ended, *conditions.ended_by_damage(before))
    if taken:
        return Outcome(after), wound.ended
    for effect in wound.ended:
        if not keyed.named(after.effects, effect.name):
            after = conditions.restore(after, effect)
    names = listed(effect.name for effect in wound.ended)
    return Outcome(after, names and f"{after.name} still has {names}."), ()
