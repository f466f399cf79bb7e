"""Strike, dodge and parry at the table. How they meet is a stand-in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tableside.core import trackers
from tableside.core.character import derived
from tableside.core.combat import (
    ArmourClasses,
    AttackOnOffer,
    AttackRoll,
    AttackRolls,
    Guard,
    Throw,
)
from tableside.core.damage import Amounts, without_labels
from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.words import signed
from tableside.dice import Roller

from . import gear, rolls, tasks
from .character import Character, Outcome
from .damage import damage_type

_DODGE = "Dodge"
_MOST_DC = 999


def _wielded(character: Character) -> list[tuple[int, str]]:
    armed = (item for item in character.items if item.weapon and item.carried)
    return [(item.key, item.name) for item in armed if not why_not(gear.wield, character, item.key)]


def strike_with(character: Character, key: str) -> tasks.Task:
    """Return the task of one of their `attacks`."""
    if key == gear.UNARMED:
        return tasks.unarmed(character)
    return tasks.strike(character, Reference(key).key)


@derived
def attacks(character: Character) -> tuple[AttackOnOffer, ...]:
    """List the attacks that they have to hand."""
    found = []
    for key in (*(Reference.to("item", key) for key, _ in _wielded(character)), gear.UNARMED):
        strike, (name, dice, parts) = strike_with(character, key), rolls.damage_of(character, key)
        added, count = sum(part.amount for part in parts if part.counted), character.attacks
        found.append(
            AttackOnOffer(
                str(key),
                name,
                signed(strike.bonus.value) + (f" ×{count}" if count > 1 else ""),
                without_labels(dice) + (f", {signed(added)}" if added else ""),
                count > 1,
                why_not(rolls.afford, character, strike),
                is_ranged=key != gear.UNARMED and gear.wield(character, Reference(key).key).shoots,
            )
        )
    return tuple(found)


def _attack_roll(character: Character, name: str) -> AttackRoll:
    last = rolls.last_roll(character)
    missed = last.dc is not None and not last.succeeds
    return AttackRoll(name=name, face=last.roll.dice[0].face, total=last.total, missed=missed)


def _as_dc(total: int) -> int:
    return max(-_MOST_DC, min(total, _MOST_DC))


def roll_attack(
    character: Character,
    key: str,
    full: bool,
    armour: ArmourClasses | None,
    roller: Roller,
) -> tuple[Sequence[Outcome], AttackRolls]:
    """Roll one of their attacks, once or in `full`.

    A full attack is the typed attacks a round, or as many as there are arrows for.
    """
    strike, name = strike_with(character, key), rolls.damage_of(character, key)[0]
    count = character.attacks if full else 1
    if tracker := trackers.named(character, strike.uses):
        count = max(1, min(count, tracker.left))
    outcomes = []
    for _ in range(count):
        dc = _as_dc(armour.full) if armour else None
        outcomes.append(rolls.attempt(character, strike, roller, dc=dc))
        character = outcomes[-1].character
    return outcomes, tuple(_attack_roll(outcome.character, name) for outcome in outcomes)


def judge_attack(
    character: Character, attack_rolls: AttackRolls, armour: ArmourClasses, roller: Roller
) -> tuple[Outcome, AttackRolls]:
    """Decide which rolls hit, of a last attack that was rolled with no target."""
    is_strike = not rolls.last_roll(character).is_damage
    told = rolls.set_dc(character, _as_dc(armour.full)) if is_strike else Outcome(character, "")
    return told, tuple(replace(s, missed=s.total < armour.full) for s in attack_rolls)


def amend_attack(character: Character, attack_rolls: AttackRolls) -> AttackRolls:
    """Return the rolls of their last attack, now that points have changed one.

    Only the last roll can be rerolled: the last strike, or the last damage.
    """
    last, now = rolls.last_roll(character), list(attack_rolls)
    if not last.is_damage:
        now[-1] = replace(_attack_roll(character, now[-1].name), answer=now[-1].answer)
    elif dealing := [index for index, roll in enumerate(now) if roll.damage is not None]:
        now[dealing[-1]] = replace(now[dealing[-1]], damage=last.by_type)
    return tuple(now)


def roll_damage(character: Character, key: str, roller: Roller) -> tuple[Outcome, Amounts]:
    """Roll the damage of a weapon or a spell."""
    rolled = rolls.roll_damage(character, key, roller)
    return rolled, rolls.last_roll(rolled.character).by_type


def guards(character: Character) -> Sequence[Guard]:
    """List the rolls with which they can meet an attack. The helpless have none."""
    if character.helpless_from:
        return ()
    parries = [(key, tasks.parry(character, key)) for key, _ in _wielded(character)]
    return [
        Guard(_DODGE, _DODGE, tasks.dodge(character).bonus.value),
        *(Guard(str(key), task.name, task.bonus.value, True) for key, task in parries),
    ]


def roll_guard(character: Character, key: str, against: int | None, roller: Roller) -> Outcome:
    """Roll one of their guards or reactions, which becomes their last roll."""
    task = tasks.dodge(character) if key == _DODGE else tasks.parry(character, int(key))
    return rolls.attempt(character, task, roller, dc=against and _as_dc(against))


def own_types(amounts: Amounts) -> Amounts:
    """Return a hit under this game's names for its types of damage, but for "physical".

    A type that LiMa lacks, such as acid, counts as physical.
    """
    known: Counter[str] = Counter()
    for kind, amount in amounts.items():
        known["physical" if why_not(damage_type, kind) else damage_type(kind)] += amount
    return known


def throws(character: Character) -> Sequence[Throw]:
    """Return their last roll as players may see it, with nothing of what it was against."""
    last = rolls.last_roll(character)
    is_amount = last.is_damage or last.is_healing
    return [Throw(last.total, 0 if is_amount else last.roll.dice[0].face)]
