"""Strikes, dodges and parries at the table. How they meet is a stand-in."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from tableside.core import keyed, trackers
from tableside.core.character import derived
from tableside.core.combat import (
    ArmourClasses,
    AttackOnOffer,
    AttackRoll,
    AttackRolls,
    Combat,
    DamageTaken,
    Guard,
    SpellOnOffer,
    Throw,
)
from tableside.core.damage import Amounts, Dealt, Taking, without_labels
from tableside.core.hits import half_of
from tableside.core.keyed import Reference
from tableside.core.refusal import why_not
from tableside.core.words import number, signed
from tableside.dice import Roller

from . import fighter, gear, pools, rolls, stats, tasks
from .character import STAT_NAMES, Character, Outcome, Power
from .damage import damage_type

if TYPE_CHECKING:
    from tableside.core.fighters import Fighter

_DODGE = "Dodge"
_MOST_DC = 999


def _wielded(character: Character) -> list[tuple[int, str]]:
    armed = (item for item in character.items if item.weapon and item.carried)
    return [(item.key, item.name) for item in armed if not why_not(gear.wield, character, item.key)]


def _strike(character: Character, key: str) -> tasks.Task:
    if key == gear.UNARMED:
        return tasks.unarmed(character)
    return tasks.strike(character, Reference(key).key)


@derived
def _attacks(character: Character) -> tuple[AttackOnOffer, ...]:
    found = []
    for key in (*(Reference.to("item", key) for key, _ in _wielded(character)), gear.UNARMED):
        strike, (name, dice, parts) = _strike(character, key), rolls.damage_of(character, key)
        added, count = sum(part.amount for part in parts if part.counted), character.attacks
        found.append(
            AttackOnOffer(
                str(key),
                name,
                signed(strike.bonus.value) + f" ×{count}" * (count > 1),
                without_labels(dice) + f", {signed(added)}" * bool(added),
                count > 1,
                why_not(rolls.afford, character, strike),
            )
        )
    return tuple(found)


def _spell(character: Character, power: Power) -> SpellOnOffer:
    task = tasks.cast(character, power.key)
    facts = [
        signed(task.bonus.value) + ("" if task.dc is None else f" for DC {number(task.dc)}"),
        f"{power.cost} PE" * bool(power.cost),
        without_labels(power.damage),
        power.healing and f"heals {power.healing}",
    ]
    refusal = why_not(rolls.afford, character, task)
    told, heals = " · ".join(filter(None, facts)), bool(power.healing) and not power.damage
    return SpellOnOffer(
        power.key, power.name, told, power.damage, None, power.description, refusal, heals
    )


def _attack_roll(character: Character, name: str) -> AttackRoll:
    last = rolls.last_roll(character)
    missed = last.dc is not None and not last.succeeds
    return AttackRoll(name=name, face=last.roll.dice[0].face, total=last.total, missed=missed)


def _as_dc(total: int) -> int:
    return max(-_MOST_DC, min(total, _MOST_DC))


class _LiMa(Combat[Character]):
    saves = (_DODGE, *STAT_NAMES.values())

    def attacks(self, character: Character) -> Sequence[AttackOnOffer]:
        return _attacks(character)

    def attack(
        self,
        character: Character,
        key: str,
        full: bool,
        armour: ArmourClasses | None,
        roller: Roller,
    ) -> tuple[Sequence[Outcome], AttackRolls]:
        """A full attack is the typed attacks a round, or as many as there are arrows for."""
        strike, name = _strike(character, key), rolls.damage_of(character, key)[0]
        count = character.attacks if full else 1
        if tracker := trackers.named(character, strike.uses):
            count = max(1, min(count, tracker.left))
        outcomes = []
        for _ in range(count):
            dc = _as_dc(armour.full) if armour else None
            outcomes.append(rolls.attempt(character, strike, roller, dc=dc))
            character = outcomes[-1].character
        return outcomes, tuple(_attack_roll(outcome.character, name) for outcome in outcomes)

    def aim(
        self, character: Character, attack_rolls: AttackRolls, armour: ArmourClasses, roller: Roller
    ) -> tuple[Outcome, AttackRolls]:
        is_strike = not rolls.last_roll(character).is_damage
        told = rolls.set_dc(character, _as_dc(armour.full)) if is_strike else Outcome(character, "")
        return told, tuple(replace(s, missed=s.total < armour.full) for s in attack_rolls)

    def follow(self, character: Character, attack_rolls: AttackRolls) -> AttackRolls:
        """Only the last roll can be rerolled: the last strike, or the last damage."""
        last, now = rolls.last_roll(character), list(attack_rolls)
        if not last.is_damage:
            now[-1] = replace(_attack_roll(character, now[-1].name), answer=now[-1].answer)
        elif dealing := [index for index, roll in enumerate(now) if roll.damage is not None]:
            now[dealing[-1]] = replace(now[dealing[-1]], damage=last.by_type)
        return tuple(now)

    def damage(self, character: Character, key: str, roller: Roller) -> tuple[Outcome, Amounts]:
        rolled = rolls.roll_damage(character, key, roller)
        return rolled, rolls.last_roll(rolled.character).by_type

    def guards(self, character: Character) -> Sequence[Guard]:
        parries = [(key, tasks.parry(character, key)) for key, _ in _wielded(character)]
        return [
            Guard(_DODGE, _DODGE, tasks.dodge(character).bonus.value),
            *(Guard(str(key), task.name, task.bonus.value, True) for key, task in parries),
        ]

    def react(self, character: Character, key: str, against: int | None, roller: Roller) -> Outcome:
        task = tasks.dodge(character) if key == _DODGE else tasks.parry(character, int(key))
        return rolls.attempt(character, task, roller, dc=against and _as_dc(against))

    def take(self, character: Character, amounts: Amounts, how: Taking) -> Outcome:
        known = dict(self.own_types(amounts))
        return pools.take_hit(character, known, how.softened_by, halved=how.halved)

    def own_types(self, amounts: Amounts) -> Amounts:
        """A type that LiMa lacks, such as acid, counts as physical."""
        known: Counter[str] = Counter()
        for kind, amount in amounts.items():
            known["physical" if why_not(damage_type, kind) else damage_type(kind)] += amount
        return known

    def amend(
        self, character: Character, wound: DamageTaken, taken: int, hits: Sequence[Dealt]
    ) -> Character:
        return replace(character, damage=max(0, character.damage + taken - wound.taken))

    def fighter(self, character: Character) -> "Fighter":
        def taken(amounts: Amounts, how: Taking) -> int:
            known = self.own_types(amounts)
            return pools.reduce_hit(character, half_of(known) if how.halved else known).value

        ready = [attack.key for attack in _attacks(character) if not attack.why_not]
        return fighter.of(character, [_strike(character, key) for key in ready], taken)

    def hp(self, character: Character) -> tuple[int, int]:
        return pools.hp(character), stats.number(character, "HP").value

    def has_points(self, character: Character) -> bool:
        return not character.is_npc or character.sp >= rolls.REROLL_COST

    def throws(self, character: Character) -> Sequence[Throw]:
        last = rolls.last_roll(character)
        is_amount = last.is_damage or last.is_healing
        return [Throw(last.total, 0 if is_amount else last.roll.dice[0].face)]

    def spells(self, character: Character) -> Sequence[SpellOnOffer]:
        return [_spell(character, power) for power in character.powers]

    def cast(
        self, character: Character, key: int, roller: Roller, turn: str
    ) -> tuple[Sequence[Outcome], Amounts]:
        tried = rolls.attempt(character, tasks.cast(character, key), roller, turn=turn)
        if rolls.last_roll(tried.character).fails:
            return [tried], {}
        rolled, amounts = self.roll_spell_dice(tried.character, key, roller)
        return [tried, *rolled], amounts

    def roll_spell_dice(
        self, character: Character, key: int, roller: Roller
    ) -> tuple[Sequence[Outcome], Amounts]:
        power, source = keyed.find(character.powers, key), rolls.last_roll(character).source
        if power.damage:
            rolled, amounts = self.damage(character, source, roller)
            return [rolled], amounts
        return [rolls.roll_healing(character, source, roller)] if power.healing else [], {}

    def spell_damage(self, character: Character) -> Amounts:
        return rolls.last_roll(character).by_type

    def give_healing(self, character: Character) -> tuple[Character, int]:
        if not (last := rolls.last_roll(character)).is_healing:  # the cast failed
            return character, 0
        return replace(character, last_roll=replace(last, taken=True)), max(0, last.total)

    def heal(self, character: Character, amount: int) -> Outcome:
        return pools.heal(character, amount)


COMBAT = _LiMa()
