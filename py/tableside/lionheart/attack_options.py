"""The ways of spending LP on an attack, with their exact chances, and which of them matter."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from tableside.core.odds import chance_to_meet
from tableside.core.refusal import why_not

from . import attacking, options, rolls
from .attacking import WhichD20
from .character import Character
from .facts.kept_attack import AttackRoll
from .facts.kept_d20 import D20
from .sheet import attack_words as words
from .weapons import Attack


class Spend(NamedTuple):
    """A bonus of `bonus` on one d20, or a reroll of it if that is None."""

    place: WhichD20
    bonus: int | None
    cost: int
    chance: Fraction | None
    """That the d20 then meets the AC, if that is known."""
    refusal: str
    trouble: str
    """Such as "second swing missed by 1". Empty if it did not miss."""

    @property
    def remedy(self) -> str:
        if self.bonus is None:
            return f"{self.cost} LP rerolls it"
        return f"{self.cost} LP makes it {'a critical' if self.place.confirming else 'hit'}"

    def __str__(self) -> str:
        return f"{self.trouble}: {self.remedy}"


def chance_to_hit(bonus: int, ac: int) -> Fraction:
    """A natural 20 always hits, and a natural 1 never does."""
    return chance_to_meet(bonus, ac, decisive=True)


def named(attack: AttackRoll, place: WhichD20) -> str:
    """Such as "second swing"."""
    return words.named(attack, *place)


def before(
    character: Character, attack: Attack, ac: int | None, on: int = 0
) -> list[options.Option]:
    """The chance that one swing hits, with each bonus that LP can buy first."""
    return options.before(character, attacking.swing_test(attack, attack.steps[on], ac))


def after(character: Character, place: WhichD20) -> list[Spend]:
    """Every spend on one d20 of the last attack, whether it is allowed or not."""
    attack = attacking.last_attack(character)
    d20, name = attacking.d20_at(attack, place), named(attack, place)
    return [
        Spend(
            place,
            bonus,
            attacking.cost_of(bonus),
            _chance(d20, bonus),
            why_not(attacking.afford_after, character, place, bonus),
            _trouble(d20, name),
        )
        for bonus in (*rolls.AFTER_COSTS, None)
    ]


def that_matter(character: Character) -> list[Spend]:
    """For each d20 that missed, the cheapest spend that is sure to turn it, or else a reroll.

    The surest come first, and then the cheapest. Each can be paid for.
    """
    best = []
    for place in attacking.places(attacking.last_attack(character)):
        turning = [s for s in after(character, place) if s.trouble and s.chance and not s.refusal]
        best += turning[:1]
    return sorted(best, key=lambda spend: (-(spend.chance or 0), spend.cost))


def _chance(d20: D20, bonus: int | None) -> Fraction | None:
    if d20.dc is None:
        return None
    if bonus:
        return Fraction(replace(d20, after=bonus).succeeds)
    return Fraction(sum(replace(d20, second_face=face).succeeds for face in range(1, 21)), 20)


def _trouble(d20: D20, name: str) -> str:
    if d20.by_the_die is False:
        return f"{name} was a natural 1"
    return "" if d20.dc is None or d20.succeeds else f"{name} missed by {d20.dc - d20.total}"
