"""What a player calls out, entered on the GM's copy. Their own sheet pays for it."""

from dataclasses import replace

from tableside.core.words import number

from . import health, points, rolls, scores
from .character import Character, Outcome


def stabilise(copy: Character, total: int | None) -> Outcome:
    """`total` is that of their roll to stabilise, or None for a natural 20."""
    dc = rolls.stabilise_test(copy).dc or 0
    succeeds = total is None or total >= dc
    tried = replace(copy, tried_to_stabilise=bool(copy.round))
    after = health.at_hp(tried, scores.hp(copy) - (not succeeds), stable=succeeds)
    called = "a natural 20" if total is None else number(total)
    return Outcome(after, f"{copy.name} calls {called} to stabilise: {health.state_of(after)}.")


def with_lp_to_cheat_death(copy: Character) -> Character:
    """A copy's LP are as old as its code, so only its player knows whether they can pay."""
    return replace(copy, lp=points.CHEAT_DEATH_COST, round_use="free")


def unspent(copy: Character, paid: Outcome) -> Outcome:
    return Outcome(replace(paid.character, lp=copy.lp, round_use=copy.round_use), paid.told)
