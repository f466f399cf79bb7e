"""Enter what a player calls out on the GM's copy. Their own sheet pays for it."""

from dataclasses import replace

from tableside.core.words import number

from .. import points, rolls
from ..character import Character, Outcome
from ..sheet import health


def stabilise(copy: Character, total: int | None) -> Outcome:
    """Apply a called roll to stabilise. `total` is None for a natural 20."""
    dc = rolls.stabilise_test(copy).dc or 0
    tried = health.try_to_stabilise(copy, succeeds=total is None or total >= dc)
    called = "a natural 20" if total is None else number(total)
    state = health.state_of(tried.character)
    return tried.retold(f"{copy.name} calls {called} to stabilise: {state}.")


def cheat_death(payer: Character, saved: Character, hp: int | None) -> tuple[Outcome, ...]:
    """Cheat death for `saved`, and return the payer's outcome and then any other's.

    A copy's LP are as old as its code, so only its player knows whether they can pay.
    """
    able = payer
    if payer.copy:
        able = replace(payer, lp=points.CHEAT_DEATH_COST, round_use="free", copy=None)
    paid, *others = (
        (points.cheat_death(able, hp),) if payer.id == saved.id else points.rescue(able, saved, hp)
    )
    if payer.copy:
        unpaid = replace(paid.character, lp=payer.lp, round_use=payer.round_use, copy=payer.copy)
        paid = paid.with_character(unpaid)
    return paid, *others
