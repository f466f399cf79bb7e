"""Work out what grip and power attack do to an attack. Both are stand-ins."""

from tableside.core.explained import Part

from .. import scores
from ..character import Character
from ..facts.terms import Grip, Reach
from ..stand_ins import progress


def power_attack_steps(character: Character, reach: Reach) -> int:
    """Return what power attack takes off an attack roll, or 0 if it does not apply."""
    if reach != "melee" or not scores.has_switch(character, "power attack"):
        return 0
    return 1 + max(0, progress.base_attack(character).value) // 4


def power_attack_penalty(character: Character, reach: Reach) -> list[Part]:
    """Return the part that power attack takes off an attack roll, if any."""
    steps = power_attack_steps(character, reach)
    return [Part("Power attack", -steps)] if steps else []


def power_attack_bonus(character: Character, reach: Reach, grip: Grip) -> list[Part]:
    """Return the part that power attack adds to damage, if any."""
    amount = by_grip(2 * power_attack_steps(character, reach), grip)
    return [Part("Power attack", amount)] if amount else []


def by_grip(amount: int, grip: Grip) -> int:
    """Return a bonus to damage as a grip scales it. A penalty is never multiplied."""
    if grip == "bow":
        return min(0, amount)
    halves = {"none": 0, "off hand": 1, "one hand": 2, "two hands": 3}[grip]
    return amount if amount < 0 and halves else amount * halves // 2
