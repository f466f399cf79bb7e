"""What an evening's record needs to know of LiMa heroes."""

from collections.abc import Iterator

from tableside.core import recent
from tableside.core.game import EveningRules
from tableside.core.reserves import Moment, Reserves

from . import gear, ledger, pools, stats
from .character import Character


def _reserves(character: Character) -> Reserves:
    casts = any(power.cost for power in character.powers)
    return Reserves(
        hp=pools.hp(character),
        most_hp=stats.number(character, "HP").value,
        magic=pools.pe(character) * casts,
        most_magic=stats.number(character, "PE").value * casts,
        points=sum(line.amount for line in character.ledger if ledger.is_spent_in_play(line)),
    )


def _moments(before: Character, after: Character) -> Iterator[Moment]:
    was, now = before.last_roll, after.last_roll
    if now is None or now is was:
        return
    lines = after.ledger[len(before.ledger) :]
    twenties = sum(line.amount for line in lines if line.is_award)  # all that a roll can earn
    yield from [Moment("natural 20", after.name, now.name)] * twenties
    spent = -sum(line.amount for line in lines if ledger.is_spent_in_play(line))
    if spent and now.dc is not None and now.succeeds:
        without = was.total if was and recent.goes_on(was, now) else now.total - spent
        if without < now.dc:
            yield Moment("luck", after.name, now.name)


RULES: EveningRules[Character] = EveningRules(
    magic="PE", reserves=_reserves, moments=_moments, add_coins=gear.add_coins
)
