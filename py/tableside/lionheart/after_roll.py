"""Spend LP on a d20 that has landed: a check, a save, a roll to stabilise or an attack."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, partial
from typing import Final

from tableside.core.consequences import with_falls
from tableside.core.limits import Between
from tableside.core.refusal import Refusal, why_not
from tableside.core.results import thrown_for
from tableside.core.rolls import amend
from tableside.core.spends import Spend
from tableside.core.words import number, signed
from tableside.dice import Roller

from . import attacking, points, rolls
from .character import Character, Outcome
from .facts.kept_attack import WhichD20
from .facts.kept_d20 import D20
from .sheet import attack_words, health

REROLL: Final = None
"""Stands in place of a bonus."""
_FIRST = WhichD20()


def spend(
    character: Character, bonus: int | None, roller: Roller, which: WhichD20 = _FIRST
) -> Outcome:
    """Buy a bonus on a d20 of the last roll, or a reroll of it. Damage and HP follow the result."""
    afford(character, bonus, which)
    paid, was = points.spend(character, _cost(bonus)), d20_at(character, which)
    if bonus is REROLL:
        d20 = replace(was, second_face=thrown_for(f"Reroll of {was.name}", roller)(1, 20)[0])
        bought = f"and rerolls, for {d20.second_face} on"
    else:
        d20, bought = replace(was, after=bonus), f"for {signed(bonus)} on"
    told = f"{character.name} spends {_cost(bonus)} LP {bought}"
    if attack := character.last_attack:
        told += f" the {attack_words.named(attack, *which)}."
        return attacking.amend(paid, attack.with_d20(which, d20).swings, roller, told)
    amended = amend(paid.character, d20, f"{told} {d20.name}: {d20.outcome}.", roller)
    if d20.to_stabilise and d20.succeeds:
        stable = health.stabilise_after_all(amended.character).rolled(d20)
        amended = amended.with_character(stable).also(f"Now {health.state_of(stable)}.")
    return with_falls(character, amended.after(paid))


def afford(character: Character, bonus: int | None, which: WhichD20 = _FIRST) -> None:
    """Refuse a spend that is not allowed, or that could change nothing."""
    if bonus is not REROLL:
        Between(1, max(rolls.AFTER_COSTS))("The bonus after a roll", bonus)
    d20 = d20_at(character, which)
    afford_any(character, _cost(bonus))
    # A swing that hits may still be rerolled in the hope of a critical.
    may_threaten = character.last_attack is not None and not which.confirming
    if bonus is REROLL:
        if d20.natural == 20:
            raise Refusal("No reroll can beat a natural 20.")
        if d20.is_pass_or_fail and d20.succeeds and not may_threaten:
            raise Refusal("That roll already succeeds.")
    elif d20.by_the_die is not None:
        raise Refusal(f"No bonus changes a natural {d20.natural}.")
    elif d20.is_pass_or_fail and d20.dc is not None:
        if d20.succeeds:
            raise Refusal("That roll already succeeds.")
        if d20.total + bonus < d20.dc:
            raise Refusal(f"It missed by {d20.dc - d20.total}, so {signed(bonus)} is not enough.")


def afford_any(character: Character, cost: int = rolls.AFTER_COSTS[1]) -> None:
    """Refuse a spend on the last roll, whichever of its d20s it is for."""
    roll = character.last_attack or rolls.last_roll(character)
    if roll.took_a_use:
        what = "attack" if character.last_attack else "roll"
        raise Refusal(f"One {what} takes one use of LP, and this one has had it.")
    may_have_killed = isinstance(roll, D20) and (roll.is_save or roll.to_stabilise)
    if not may_have_killed:
        health.refuse_if_dead(character)
    points.afford(character, cost)


def d20s(character: Character) -> dict[WhichD20, D20]:
    """Return every d20 of the last roll that counts as things stand."""
    if attack := character.last_attack:
        return attack.d20s
    return {_FIRST: d20} if (d20 := character.last_d20) else {}


def d20_at(character: Character, which: WhichD20) -> D20:
    """Return one d20 of the last roll, or refuse if there is no such die."""
    if not (found := d20s(character)):
        raise Refusal("Roll a d20 first.")
    if which not in found:
        raise Refusal("The last roll has no such d20.")
    return found[which]


def offers(character: Character) -> list[Spend]:
    """Return every spend on every d20 of the last roll, allowed or not."""
    if not character.has_lp:
        return []
    return [offer for which in d20s(character) for offer in offers_on(character, which)]


def offers_on(character: Character, which: WhichD20 = _FIRST) -> list[Spend]:
    """Return every spend on one d20 of the last roll, allowed or not."""
    return [_offer(character, bonus, which) for bonus in (*rolls.AFTER_COSTS, REROLL)]


def _offer(character: Character, bonus: int | None, which: WhichD20) -> Spend:
    d20, attack, price = d20_at(character, which), character.last_attack, f"{_cost(bonus)} LP"
    if bonus is REROLL:
        label, remedy = f"{price}: reroll", f"{price} rerolls it"
        higher = f"{5 * (20 - d20.natural)}% to roll higher"
        note = higher if d20.dc is None else "keep the higher"
    else:
        label, note = f"{price}: {signed(bonus)}", f"makes it {number(d20.total + bonus)}"
        result = "succeed" if not attack else "a critical" if which.confirming else "hit"
        remedy = f"{price} makes it {result}"
    return Spend(
        die=2 * which.swing + which.confirming,
        cost=_cost(bonus),
        label=label,
        note=note,
        trouble=_trouble(d20, attack_words.named(attack, *which) if attack else d20.name),
        remedy=remedy,
        chance=_chance(d20, bonus),
        refusal=why_not(afford, character, bonus, which),
        take=partial(spend, character, bonus, which=which),
    )


def _cost(bonus: int | None) -> int:
    return rolls.REROLL_COST if bonus is REROLL else rolls.AFTER_COSTS[bonus]


@lru_cache(maxsize=64)
def _chance(d20: D20, bonus: int | None) -> Fraction | None:
    if d20.dc is None:
        return None
    if bonus is not REROLL:
        return Fraction(replace(d20, after=bonus).succeeds)
    return Fraction(sum(replace(d20, second_face=face).succeeds for face in range(1, 21)), 20)


def _trouble(d20: D20, name: str) -> str:
    if d20.by_the_die is False:
        return f"{name} was a natural 1"
    return "" if d20.dc is None or d20.succeeds else f"{name} missed by {d20.dc - d20.total}"
