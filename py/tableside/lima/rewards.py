"""Apply a GM's rewards to a LiMa character, and say how their copies are compared."""

from dataclasses import replace

from tableside.core import items
from tableside.core.copies import Reward
from tableside.core.game import Codec, RewardRules
from tableside.core.words import number

from . import gear, ledger, pools, stats
from .character import STATS, Character, Item, Outcome


def _award(character: Character, reward: Reward, codec: Codec) -> Outcome:
    if reward.is_undone:
        return _correction(character, reward, codec)
    return ledger.award(character, reward.amount, reward.words)


def _correction(character: Character, reward: Reward, codec: Codec) -> Outcome:
    ledger.afford(character, -reward.amount)
    reason = f"{reward.words[:450]} (taken back)" if reward.is_undone else reward.words
    return ledger.correct_sp(character, character.sp + reward.amount, reason)


def lasting_facts(character: Character) -> object:
    """Return the facts that no fight changes."""
    skills = [(skill.name, skill.level) for skill in character.skills]
    powers = [(power.name, power.level) for power in character.powers]
    return character.stats, character.ledger, skills, powers


def put_item(character: Character, item: Item) -> Outcome:
    """Put an item on the sheet, without its link to a skill that its owner has since sold."""
    if item.weapon and not any(skill.key == item.weapon.skill for skill in character.skills):
        item = replace(item, weapon=replace(item.weapon, skill=0))
    return gear.put_item(character, item)


def key_figures(character: Character) -> dict[str, object]:
    """Return, by label, the numbers that a GM wants to hear have changed."""
    return {
        "HP": number(pools.hp(character)),
        "PE": number(pools.pe(character)),
        "SP": character.sp,
        "Coins": items.purse(character),
        **{stat: stats.score(character, stat).value for stat in STATS},
        **{skill.name: skill.level for skill in character.skills},
        **{power.name: power.level for power in character.powers},
    }


RULES: RewardRules[Character] = {"award": _award, "correction": _correction}
