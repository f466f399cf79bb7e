"""Roll for a character, and spend the unused SP that bend a roll."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tableside import dice
from tableside.core import conditions, effects, keyed, spends, trackers
from tableside.core import rolls as core
from tableside.core.explained import Part
from tableside.core.keyed import Reference
from tableside.core.modifiers import ALL_ADD
from tableside.core.refusal import Refusal, why_not
from tableside.core.results import faces_of, thrown_for
from tableside.core.words import listed, number

from . import gear, ledger, pools, tasks
from .character import Character, LastRoll, Outcome
from .targets import TARGETS

REROLL_COST = 3
SP_FOR_A_NATURAL_20 = 1


def afford(character: Character, task: tasks.Task, boost: int = 0) -> None:
    """Refuse as `attempt` would, at no cost however many buttons ask."""
    if task.is_action:
        conditions.refuse_if_stopped(character)
    if boost:
        if task.skill is None:
            raise Refusal(f"Only a skill can be boosted, and {task.name} uses none.")
        if not 0 < boost <= task.skill.level:
            raise Refusal(f"{task.skill.name} takes a boost of +{task.skill.level} at most.")
        if task.hampered:
            raise Refusal("No bonus counts on this roll while encumbered.")
        ledger.afford(character, boost)
    pools.afford_pe(character, task.pe)
    power = tasks.power_of(character, task.source)
    effects.afford_casting(character, task.uses, power.effect if power else None)


def pay_for(character: Character, task: tasks.Task, boost: int = 0) -> Outcome:
    """Spend a task's PE and any use of a tracker, and 1 SP for each +1 of `boost`."""
    afford(character, task, boost)
    paid = Outcome(character)
    if boost:
        paid = ledger.spend(character, boost, f"+{boost} on {task.name}")
    if task.pe:
        paid = paid.then(pools.spend_pe(paid.character, task.pe).retold(""))
    return paid.then(trackers.use(paid.character, task.uses))


def attempt(
    character: Character,
    task: tasks.Task,
    roller: dice.Roller,
    boost: int = 0,
    dc: int | None = None,
) -> Outcome:
    """Roll a task against `dc`, or else against its own DC."""
    paid = pay_for(character, task, boost)
    if task.is_strike:
        paid = paid.then(conditions.after_attacking(paid.character))
    last = LastRoll(
        name=task.name,
        text="d20",
        faces=tuple(thrown_for(task.name, roller)(1, 20)),
        parts=(*task.bonus.parts, *([Part("SP boost", boost)] if boost else [])),
        dc=task.dc if dc is None else tasks.reduced_dc(character, task.source, dc),
        eased=tasks.dc_reduction(character, task.source),
        source=task.source,
        boost=boost,
        is_initiative=task.is_initiative,
    )
    spent = f"spends {task.pe} PE and " if task.pe else ""
    is_down = pools.is_down(character)
    down = f"{character.name} is down, so the DM decides if this counts." if is_down else ""
    rolled = _land(paid.character, last, f"{spent}rolls {task.name}")
    return rolled.after(paid).also(down)


def damage_of(character: Character, source: str) -> tuple[str, str, tuple[Part, ...]]:
    """Return the name, dice and bonus of the damage for the item or power `source`."""
    sought = Reference(source)
    if sought.kind in ("item", gear.UNARMED):
        weapon, name = character.unarmed, gear.UNARMED
        if sought.kind == "item":
            weapon = gear.wield(character, sought.key)
            name = keyed.find(character.items, sought.key).name
        own = [gear.damage_bonus(character, weapon)]
        return name, weapon.damage, TARGETS.number(character, "damage", own, of=name).parts
    if sought.kind == "power" and (power := keyed.find(character.powers, sought.key)).damage:
        # What modifiers add is physical, which a spell's damage is not.
        added = TARGETS.number(character, "damage", of=power.name).parts
        return power.name, power.damage, added if power.kind == "ability" else ()
    raise Refusal("That does no damage.")


def roll_damage(character: Character, source: str, roller: dice.Roller) -> Outcome:
    """Roll the damage of the item or power that `source` refers to."""
    name, text, parts = damage_of(character, source)
    faces = dice.roll(text, thrown_for(f"{name} damage", roller)).faces
    last = LastRoll(name=f"{name} damage", text=text, faces=faces, parts=parts, is_damage=True)
    return _land(character, last, f"rolls {last.name}")


def roll_healing(character: Character, source: str, roller: dice.Roller) -> Outcome:
    """Roll the healing of the power that `source` refers to."""
    power = tasks.power_of(character, source)
    if not (power and power.healing):
        raise Refusal("That heals no one.")
    faces = dice.roll(power.healing, thrown_for(f"{power.name} healing", roller)).faces
    last = LastRoll(name=f"{power.name} healing", text=power.healing, faces=faces, is_healing=True)
    return _land(character, last, f"rolls {last.name}")


def set_dc(character: Character, dc: int | None, roller: dice.Roller | None = None) -> Outcome:
    """Give the last roll a DC, less magic defense if it was a spell."""
    eased = None if dc is None else dc - last_roll(character).eased
    return core.set_dc(character, eased, roller)


def switch_case(character: Character, case: str, roller: dice.Roller | None = None) -> Outcome:
    """Say that a case such as "in the dark" holds for the last roll, or that it does not."""
    last, told = core.switch_case(last_roll(character), case, ALL_ADD)
    return core.amend(character, last, roller=roller).also(told)


def pay_for_reroll(character: Character, index: int) -> Outcome:
    """Spend the SP to reroll one die of the last roll, or refuse if it cannot be."""
    last = last_roll(character)
    if last.reroll:
        raise Refusal("A roll takes one reroll, and the new face stands.")
    if not last.faces:
        raise Refusal("No dice were rolled, so there is none to reroll.")
    if not 0 <= index < len(last.faces) or last.roll.dice[index].rerolled:
        raise Refusal("That die is no longer part of the roll.")
    return ledger.spend(character, REROLL_COST, f"Rerolled a die of {last.name}")


def reroll(character: Character, index: int, roller: dice.Roller) -> Outcome:
    """Spend SP to reroll one die of the last roll. The new face stands."""
    paid, last = pay_for_reroll(character, index), last_roll(character)
    (face,) = thrown_for(f"Reroll of {last.name}", roller)(1, last.roll.dice[index].sides)
    last = replace(last, reroll=(index, face))
    deed = f"spends {REROLL_COST} SP to reroll the {last.faces[index]} in {last.name}"
    rerolled = core.amend(paid.character, last, _account(character, last, deed), roller).after(paid)
    return _with_twenties_paid(rerolled, (last.roll.dice[index],))


def reroll_chances(last: LastRoll, index: int) -> dict[str, Fraction]:
    """Return the exact chances that a reroll is "better" or "worse", and that it "meets" any DC."""
    first, now, totals = dice.replay(last.text, last.faces), last.total, []
    sides = first.dice[index].sides
    for face in range(1, sides + 1):
        with suppress(dice.DiceError):  # a face that divides by zero has no total
            totals.append(last.total_of(first.with_face(index, face)))
    ways = {
        "better": sum(total > now for total in totals),
        "worse": sum(total < now for total in totals),
    }
    if last.dc is not None:
        ways["meets"] = sum(total >= last.dc for total in totals)
    return {name: Fraction(count, sides) for name, count in ways.items()}


def offers(character: Character) -> "list[spends.Spend]":
    """Return the reroll of the last roll, allowed or not, if that was a task's d20."""
    last = character.last_roll
    if character.is_npc or last is None or last.is_damage or last.is_healing:
        return []
    short = 0 if last.dc is None else last.dc - last.total
    offer = spends.Spend(
        die=0,
        cost=REROLL_COST,
        label=f"{REROLL_COST} SP: reroll",
        note="the new face stands",
        trouble=f"{last.name} missed by {number(short)}" if short > 0 else "",
        remedy=f"{REROLL_COST} SP rerolls it",
        chance=reroll_chances(last, 0).get("meets"),
        refusal=why_not(pay_for_reroll, character, 0),
        take=partial(reroll, character, 0),
    )
    return [offer]


def natural_twenties(character: Character, dice: tuple[dice.Die, ...]) -> int:
    """Return the SP that these dice pay."""
    count = sum(die.sides == die.face == 20 for die in dice)
    return 0 if character.is_npc else count * SP_FOR_A_NATURAL_20


def last_roll(character: Character) -> LastRoll:
    """Return the last roll, or refuse if there is none."""
    return core.kept(character.last_roll)


def _land(character: Character, last: LastRoll, deed: str) -> Outcome:
    rolled = core.rolled(character, last, _account(character, last, deed))
    return _with_twenties_paid(rolled, last.roll.dice)


def _account(character: Character, last: LastRoll, deed: str) -> str:
    """Word a roll for the log, with its working."""
    result = last.outcome
    if last.is_damage:
        result = listed(f"{amount} {kind}" for kind, amount in last.by_type.items())
    working = "; ".join([f"{last.text}: {faces_of(last.roll)}", *map(str, last.parts)])
    return f"{character.name} {deed}: {result} ({working})."


def _with_twenties_paid(rolled: Outcome, new: tuple[dice.Die, ...]) -> Outcome:
    if not (earned := natural_twenties(rolled.character, new)):
        return rolled
    awarded = ledger.award(rolled.character, earned, "Natural 20")
    return rolled.then(awarded.retold(f"A natural 20 pays {earned} SP."))
