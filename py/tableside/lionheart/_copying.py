"""Slips and copies of Lionheart characters."""

from tableside.core._copying import CopyRules
from tableside.core.character import Outcome
from tableside.core.copies import Slip
from tableside.core.refusal import Refusal
from tableside.core.words import number

from . import damage, gear, health, points, scores
from .belongings import Item
from .character import ABILITIES, Character
from .terms import COINS


def _hit(character: Character, slip: Slip) -> Outcome[Character]:
    halved, bypassed = "halved" in slip.manner, "bypassed" in slip.manner
    return damage.take_hit(character, slip.amounts, halved=halved, bypassed=bypassed)


def _coins(character: Character, slip: Slip) -> Outcome[Character]:
    if strange := slip.amounts.keys() - set(COINS):
        raise Refusal(f"“{min(strange)}” is not a coin.")
    outcome = Outcome(character, "")
    for coin in filter(slip.amounts.get, COINS):
        after, told = gear.add_coins(outcome.character, coin, slip.amounts[coin])
        outcome = Outcome(after, outcome.told).also(told)
    return outcome


def _figures(character: Character) -> dict[str, object]:
    return {
        "Level": character.level,
        "HP": number(scores.hp(character)),
        "Maximum HP": scores.hp_maximum(character).value,
        "Temporary HP": character.temporary_hp,
        "State": health.condition(character),
        "LP": character.lp,
        **{ability: scores.score(character, ability).value for ability in ABILITIES},
        "Coins": gear.purse(character.coins),
    }


RULES: CopyRules[Character] = CopyRules(
    takes={
        "hit": _hit,
        "wound": lambda character, slip: health.take_damage(character, slip.amount),
        "healing": lambda character, slip: health.heal(character, slip.amount),
        "temporary HP": lambda character, slip: health.set_temporary_hp(character, slip.amount),
        "coins": _coins,
        "rest": lambda character, slip: points.rest(character, slip.amount),
        "hint": lambda character, slip: points.hint(character, given=True),
        "refund": lambda character, slip: points.refund(character, slip.amount),
    },
    item=Item,
    gain=gear.put,
    figures=_figures,
)
