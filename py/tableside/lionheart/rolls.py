"""The d20 roll, and the LP that bend it before and after."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from tableside import dice
from tableside.core import keyed
from tableside.core import rolls as core
from tableside.core.damage import of_one_type
from tableside.core.explained import Explained, Part, total
from tableside.core.limits import Between
from tableside.core.modifiers import restacked
from tableside.core.refusal import Refusal
from tableside.core.results import INITIATIVE, Attempt
from tableside.core.rollers import thrown_for
from tableside.core.thrown import Thrown
from tableside.core.words import signed

from . import health, points, scores
from .character import ABILITY_NAMES, Character, Outcome
from .facts.kept_attack import LEAST_DAMAGE
from .facts.kept_d20 import D20
from .facts.terms import Ability, Save
from .sheet import defence
from .stacking import FOR_THE_REST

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


class Test(_Test, Attempt):
    """An ability check, a save, a roll to stabilise, or one of the character's own checks."""

    @property
    def bonus(self) -> Explained:
        return total(self.parts)

    def landing(self, face: int, before: int = 0) -> D20:
        return D20(
            face=face,
            before=before,
            name=self.name,
            parts=self.parts,
            dc=self.dc,
            to_stabilise=self.to_stabilise,
            decisive=self.decisive,
        )

    def in_cases(self, cases: Collection[str]) -> "Test":
        return self._replace(parts=restacked(self.parts, FOR_THE_REST, cases)) if cases else self


def ability_test(character: Character, ability: Ability, dc: int | None = None) -> Test:
    return Test(ABILITY_NAMES[ability], scores.ability_bonus(character, ability).parts, dc)


def plain_test(bonus: int, dc: int | None = None) -> Test:
    """Any d20 roll whose bonus is kept on paper."""
    Between(-999, 999)("The bonus", bonus)
    return Test("Check", (Part("Bonus", bonus),) if bonus else (), dc)


def check_test(character: Character, key: int, dc: int | None = None) -> Test:
    check = keyed.find(character.checks, key)
    parts = scores.check_bonus(character, check).parts
    return Test(check.name, parts, dc, key, decisive=check.kind != "skill")


def save_test(character: Character, save: Save, dc: int | None = None) -> Test:
    return Test(save, defence.save(character, save).parts, dc, decisive=True)


def initiative_test(character: Character) -> Test:
    return Test(INITIATIVE, scores.initiative_bonus(character).parts)


def manoeuvre_test(character: Character, dc: int | None = None) -> Test:
    """An attack against a CMD."""
    health.refuse_if_down(character)
    return Test("Combat manoeuvre", defence.cmb(character).parts, dc, decisive=True)


def stabilise_test(character: Character) -> Test:
    if health.condition(character) != "dying":
        raise Refusal(f"{character.name} is not dying.")
    if character.tried_to_stabilise:
        raise Refusal(f"{character.name} has already rolled to stabilise this round.")
    below = Part("HP below zero", scores.hp(character))
    parts = (*scores.ability_bonus(character, "Con").parts, below)
    return Test("Stabilise", parts, character.house_rules.stabilise_dc, to_stabilise=True)


def afford_before(character: Character, before: int) -> None:
    Between(0, MOST_BEFORE)("LP before a roll", before)
    health.refuse_if_dead(character)
    if before:
        points.afford(character, before)


def roll(character: Character, test: Test, roller: dice.Roller, before: int = 0) -> Outcome:
    """Rolls `test`, having spent `before` LP on it."""
    afford_before(character, before)
    paid, note = points.spend(character, before) if before else (character, "")
    d20 = test.landing(thrown_for(test.name, roller)(1, 20)[0], before)
    parts = [*d20.parts, *([Part("LP", before)] if before else [])]
    working = "; ".join([f"d20 {d20.face}", *map(str, parts)])
    told = f"{character.name} rolls {test.name}: {d20.outcome} ({working})."
    if test.to_stabilise:
        hp = scores.hp(paid) - (not d20.succeeds)
        paid = replace(paid, tried_to_stabilise=bool(paid.round))
        paid = health.at_hp(paid, hp, stable=d20.succeeds)
        told += f" Now {health.state_of(paid)}."
    return Outcome(paid.rolled(d20), told).also(note)


def damage_dealt(thrown: Thrown) -> int:
    return max(LEAST_DAMAGE, thrown.total)


def damage_types(thrown: Thrown) -> dict[str, int]:
    """A spell's damage of each type, if its dice name any and can be told apart."""
    try:
        amounts = dice.label_totals(thrown.roll)
    except dice.DiceError:
        return {}
    amounts[next(iter(amounts))] += thrown.modifier
    if not any(amounts) or min((amounts := of_one_type(amounts)).values()) < 0:
        return {}
    return {kind or "other": amount for kind, amount in amounts.items()}


def set_dc(character: Character, dc: int | None) -> Outcome:
    if last_roll(character).to_stabilise:
        raise Refusal("The DC to stabilise is set in the house rules.")
    return core.set_dc(character, dc)


def switch_case(character: Character, case: str) -> Outcome:
    """Says that a case such as "against fear" holds for the last roll, or that it does not."""
    if last_roll(character).to_stabilise:
        raise Refusal("That roll has already moved HP. Undo it, and name the case before rolling.")
    d20, told = core.switch_case(last_roll(character), case, FOR_THE_REST)
    return core.amend(character, d20).also(told)


def afford_after(character: Character, cost: int) -> None:
    d20 = last_roll(character)
    if d20.took_a_use:
        raise Refusal("One roll takes one use of LP, and this one has had it.")
    if not d20.to_stabilise:  # that roll may be what killed them
        health.refuse_if_dead(character)
    points.afford(character, cost)


def add_after(character: Character, bonus: int) -> Outcome:
    Between(1, max(AFTER_COSTS))("The bonus after a roll", bonus)
    cost = AFTER_COSTS[bonus]
    afford_after(character, cost)
    paid = points.spend(character, cost)
    return _amend(
        paid, replace(last_roll(character), after=bonus), f"{cost} LP for {signed(bonus)} on"
    )


def afford_reroll(character: Character) -> None:
    afford_after(character, REROLL_COST)
    if last_roll(character).natural == 20:
        raise Refusal("No reroll can beat a natural 20.")


def reroll(character: Character, roller: dice.Roller) -> Outcome:
    afford_reroll(character)
    paid = points.spend(character, REROLL_COST)
    d20 = last_roll(character)
    d20 = replace(d20, second_face=thrown_for(f"Reroll of {d20.name}", roller)(1, 20)[0])
    return _amend(paid, d20, f"{REROLL_COST} LP and rerolls a {d20.second_face} for")


def refundable(character: Character) -> int:
    """The LP that the GM's secret d4 could return."""
    d20 = last_roll(character)
    if not d20.bonus:
        raise Refusal("Only a bonus bought before or after a roll can be returned.")
    if d20.refund_rolled:
        raise Refusal("The GM has already rolled for this one.")
    if d20.dc is not None and (not d20.succeeds or replace(d20, before=0, after=0).succeeds):
        raise Refusal("The points must be what made the roll succeed.")
    return d20.before or AFTER_COSTS[d20.after]


def secret_d4(character: Character, roller: dice.Roller) -> Outcome:
    """For a peaceful roll. The face is neither stored nor told."""
    cost = refundable(character)
    rolled = replace(character, last_roll=replace(last_roll(character), refund_rolled=True))
    return points.refund(
        rolled, cost if thrown_for("The GM’s secret die", roller)(1, 4)[0] == 1 else 0
    )


def last_roll(character: Character) -> D20:
    return core.kept(character.last_d20, "Roll a d20 first.")


def _amend(paid: Outcome, d20: D20, spending: str) -> Outcome:
    character = paid.character
    told = f"{character.name} spends {spending} {d20.name}: {d20.outcome}."
    if d20.to_stabilise and d20.succeeds and not last_roll(character).succeeds:
        hp = min(scores.hp(character) + 1, scores.hp_maximum(character).value)
        character = health.at_hp(character, hp, stable=True)
        told += f" Now {health.state_of(character)}."
    return Outcome(replace(character, last_roll=d20), told).also(paid.told)
