"""Roll the d20, with the LP spent before it and the secret d4 that may return them."""

from collections.abc import Callable, Collection
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from tableside import dice
from tableside.core import conditions, keyed
from tableside.core import rolls as core
from tableside.core.damage import of_one_type
from tableside.core.explained import Explained, Part, total
from tableside.core.limits import Between
from tableside.core.modifiers import restacked
from tableside.core.refusal import Refusal, why_not
from tableside.core.results import INITIATIVE, Attempt, Thrown, thrown_for

from . import points, scores
from .character import ABILITY_NAMES, Character, Outcome
from .facts.kept_attack import LEAST_DAMAGE
from .facts.kept_d20 import D20
from .facts.terms import Ability, Save
from .sheet import check_bonuses, defence, health
from .stacking_rules import FOR_THE_REST

MOST_BEFORE = 4
AFTER_COSTS = {1: 2, 2: 4}
REROLL_COST = 5


class _Test(NamedTuple):
    name: str
    parts: tuple[Part, ...]
    dc: int | None = None
    check_key: int = 0
    to_stabilise: bool = False
    decisive: bool = False
    is_save: bool = False
    is_initiative: bool = False
    is_attack: bool = False


class Test(_Test, Attempt):
    """Describe a d20 roll before it is made: a check, a save or a roll to stabilise."""

    @property
    def bonus(self) -> Explained:
        """Return what is added to the d20, with its parts."""
        return total(self.parts)

    def landing(self, face: int, before: int = 0) -> D20:
        """Return this test's d20 as it lands on `face`, with `before` LP spent on it."""
        return D20(
            face=face,
            before=before,
            name=self.name,
            parts=self.parts,
            dc=self.dc,
            to_stabilise=self.to_stabilise,
            decisive=self.decisive,
            is_save=self.is_save,
            is_initiative=self.is_initiative,
        )

    def in_cases(self, cases: Collection[str]) -> "Test":
        """Return this test with the modifiers for these cases counted."""
        return self._replace(parts=restacked(self.parts, FOR_THE_REST, cases)) if cases else self


def ability_test(character: Character, ability: Ability, dc: int | None = None) -> Test:
    """Return the test for an ability check."""
    return Test(ABILITY_NAMES[ability], scores.ability_bonus(character, ability).parts, dc)


def plain_test(bonus: int, dc: int | None = None) -> Test:
    """Return the test for any d20 roll whose bonus is kept on paper."""
    Between(-999, 999)("The bonus", bonus)
    return Test("Check", (Part("Bonus", bonus),) if bonus else (), dc)


def check_test(character: Character, key: int, dc: int | None = None) -> Test:
    """Return the test for the character's own skill or save with this key."""
    check = keyed.find(character.checks, key)
    parts = check_bonuses.check_bonus(character, check).parts
    return Test(
        check.name, parts, dc, key, decisive=check.kind != "skill", is_save=check.kind == "save"
    )


def save_test(character: Character, save: Save, dc: int | None = None) -> Test:
    """Return the test for a Fortitude, Reflex or Will save."""
    return Test(save, defence.save(character, save).parts, dc, decisive=True, is_save=True)


def initiative_test(character: Character) -> Test:
    """Return the test for initiative."""
    return Test(INITIATIVE, check_bonuses.initiative_bonus(character).parts, is_initiative=True)


def manoeuvre_test(character: Character, dc: int | None = None) -> Test:
    """Return the test for an attack against a CMD."""
    health.refuse_if_unable_to_act(character)
    return Test("Combat manoeuvre", defence.cmb(character).parts, dc, decisive=True, is_attack=True)


def stabilise_test(character: Character) -> Test:
    """Return the test to stabilise, or refuse unless they are dying and have yet to try."""
    if health.condition(character) != "dying":
        raise Refusal(f"{character.name} is not dying.")
    if character.tried_to_stabilise:
        raise Refusal(f"{character.name} has already rolled to stabilise this round.")
    below = Part("HP below zero", scores.hp(character))
    parts = (*scores.ability_bonus(character, "Con").parts, below)
    return Test("Stabilise", parts, character.house_rules.stabilise_dc, to_stabilise=True)


def afford_before(character: Character, before: int) -> None:
    """Refuse a roll with so many LP spent before it, if it is not allowed."""
    Between(0, MOST_BEFORE)("LP before a roll", before)
    health.refuse_if_dead(character)
    if before:
        points.afford(character, before)


class Option(NamedTuple):
    """Offer so many LP for as large a bonus. `chance` is of meeting the DC."""

    cost: int
    chance: Fraction | None
    refusal: str


def options_before(character: Character, test: Test) -> list[Option]:
    """Return an option for each number of LP that could be spent before a test, from 0 up."""
    return [
        Option(
            bonus,
            _chance(test.dc, partial(test.landing, before=bonus)),
            why_not(afford_before, character, bonus),
        )
        for bonus in range(MOST_BEFORE + 1)
    ]


def _chance(dc: int | None, landing: Callable[[int], D20]) -> Fraction | None:
    return None if dc is None else Fraction(sum(landing(f).succeeds for f in range(1, 21)), 20)


def roll(character: Character, test: Test, roller: dice.Roller, before: int = 0) -> Outcome:
    """Roll `test`, having spent `before` LP on it."""
    afford_before(character, before)
    paid = points.spend(character, before) if before else Outcome(character)
    d20 = test.landing(thrown_for(test.name, roller)(1, 20)[0], before)
    parts = [*d20.parts, *([Part("LP", before)] if before else [])]
    working = "; ".join([f"d20 {d20.face}", *map(str, parts)])
    told = f"{character.name} rolls {test.name}: {d20.outcome} ({working})."
    if test.is_attack:
        paid = paid.then(conditions.after_attacking(paid.character))
    if test.to_stabilise:
        paid = paid.then(health.try_to_stabilise(paid.character, succeeds=d20.succeeds))
        told += f" Now {health.state_of(paid.character)}."
    return core.rolled(paid.character, d20, told).after(paid)


def damage_dealt(thrown: Thrown) -> int:
    """Return the total of damage dice, which is at least 1."""
    return max(LEAST_DAMAGE, thrown.total)


def damage_types(thrown: Thrown) -> dict[str, int]:
    """Return a spell's damage of each type, if its dice name any and can be told apart."""
    try:
        amounts = dice.label_totals(thrown.roll)
    except dice.DiceError:
        return {}
    amounts[next(iter(amounts))] += thrown.modifier
    if not any(amounts) or min((amounts := of_one_type(amounts)).values()) < 0:
        return {}
    return {kind or "other": amount for kind, amount in amounts.items()}


def set_dc(character: Character, dc: int | None, roller: dice.Roller | None = None) -> Outcome:
    """Give the last d20 the DC that the GM named after it."""
    if last_roll(character).to_stabilise:
        raise Refusal("The DC to stabilise is set in the house rules.")
    return core.set_dc(character, dc, roller)


def switch_case(character: Character, case: str, roller: dice.Roller | None = None) -> Outcome:
    """Say that a case such as "against fear" holds for the last roll, or that it does not."""
    if last_roll(character).to_stabilise:
        raise Refusal("That roll has already moved HP. Undo it, and name the case before rolling.")
    d20, told = core.switch_case(last_roll(character), case, FOR_THE_REST)
    return core.amend(character, d20, roller=roller).also(told)


def refundable(character: Character) -> int:
    """Return the LP that the GM's secret d4 could return."""
    d20 = last_roll(character)
    if not d20.bonus:
        raise Refusal("Only a bonus bought before or after a roll can be returned.")
    if d20.refund_rolled:
        raise Refusal("The GM has already rolled for this one.")
    if d20.dc is not None and (not d20.succeeds or replace(d20, before=0, after=0).succeeds):
        raise Refusal("The points must be what made the roll succeed.")
    return d20.before or AFTER_COSTS[d20.after]


def secret_d4(character: Character, roller: dice.Roller) -> Outcome:
    """Roll the GM's d4, whose 1 returns the LP spent on a peaceful roll.

    The face is neither stored nor told.
    """
    cost = refundable(character)
    rolled = replace(character, last_roll=replace(last_roll(character), refund_rolled=True))
    return points.refund(
        rolled, cost if thrown_for("The GM’s secret die", roller)(1, 4)[0] == 1 else 0
    )


def last_roll(character: Character) -> D20:
    """Return the last roll, or refuse if it was not a single d20."""
    return core.kept(character.last_d20, "Roll a d20 first.")
