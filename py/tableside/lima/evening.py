"""What an evening's record needs to know of LiMa heroes."""

from tableside.core.game import EveningRules
from tableside.core.reserves import Reserves

from . import pools, stats
from .character import Character


def _reserves(character: Character) -> Reserves:
    casts = any(power.cost for power in character.powers)
    return Reserves(
        hp=pools.hp(character),
        most_hp=stats.number(character, "HP").value,
        magic=pools.pe(character) * casts,
        most_magic=stats.number(character, "PE").value * casts,
    )


RULES: EveningRules[Character] = EveningRules(magic="PE", reserves=_reserves)
