"""Slips and copies of LiMa characters."""

from dataclasses import replace

from tableside.core._copying import CopyRules
from tableside.core.copies import Slip
from tableside.core.words import number

from . import gear, ledger, pools, stats
from .character import STATS, Character, Item, Outcome


def _hit(character: Character, slip: Slip) -> Outcome:
    """Its amount is what was parried."""
    return pools.take_hit(character, {**slip.amounts}, slip.amount, halved="halved" in slip.manner)


def _sleep(character: Character, slip: Slip) -> Outcome:
    return pools.sleep(
        character, slip.amount, new_day="new day" in slip.manner if slip.manner else None
    )


def _gain(character: Character, item: Item) -> Outcome:
    """A weapon's skill is a key of the GM's copy, which the owner may have since sold."""
    if item.weapon and not any(skill.key == item.weapon.skill for skill in character.skills):
        item = replace(item, weapon=replace(item.weapon, skill=0))
    return gear.put_item(character, item)


def _figures(character: Character) -> dict[str, object]:
    return {
        "HP": number(pools.hp(character)),
        "PE": number(pools.pe(character)),
        "SP": character.sp,
        **{stat: stats.score(character, stat).value for stat in STATS},
        **{skill.name: skill.level for skill in character.skills},
        **{power.name: power.level for power in character.powers},
    }


RULES: CopyRules[Character] = CopyRules(
    takes={
        "award": lambda character, slip: ledger.award(character, slip.amount, slip.words),
        "hit": _hit,
        "wound": lambda character, slip: pools.lose_hp(character, slip.amount),
        "healing": lambda character, slip: pools.heal(character, slip.amount),
        "rest": _sleep,
    },
    item=Item,
    gain=_gain,
    figures=_figures,
)
