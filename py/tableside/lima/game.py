"""Plug LiMa's rules in. `Game` documents each member; modules load when first used."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from tableside.core import rolls as core
from tableside.core.combat import ArmourClasses, AttackOnOffer, AttackRolls, Guard, Reserves, Throw
from tableside.core.damage import Amounts, Taking
from tableside.core.entries import Effect
from tableside.core.game import Build, CheckOnOffer, Figures, Game, Kind, RewardRules
from tableside.core.powers import Power as ReadyPower
from tableside.core.powers import PowerRoll, Terms
from tableside.dice import Roller

from . import (
    catalogue,
    combat,
    earlier_powers,
    fighter,
    gear,
    ledger,
    paper,
    pools,
    powers,
    purchases,
    rewards,
    rolls,
    stats,
    tasks,
)
from .character import STAT_NAMES, STATS, Character, HouseRules, Item, Outcome, Power, Race, Skill
from .targets import TARGETS
from .warnings import warnings

if TYPE_CHECKING:
    from tableside.core.fighters import Fighter
    from tableside.core.spends import Spend


def _tasks(character: Character) -> dict[str, tasks.Task]:
    return core.by_name(
        [tasks.dodge(character), *(tasks.stat_check(character, stat) for stat in STATS)],
        [(tasks.skill_check(character, skill.key), "skill") for skill in character.skills],
    )


class LiMa(Game[Character]):
    """The rules of LiMa."""

    # Characters

    character = Character
    house_rules = HouseRules
    targets = TARGETS

    def warnings(self, character: Character) -> list[str]:
        return warnings(character)

    def update_figures(self, stored: Any, build: Build) -> Any:
        return earlier_powers.with_aims(stored, build)

    def burden(self, character: Character) -> str:
        return "encumbered" if gear.is_encumbered(character) else ""

    # Health

    def hp(self, character: Character) -> tuple[int, int]:
        return pools.hp(character), stats.number(character, "HP").value

    def is_down(self, character: Character) -> bool:
        return pools.is_down(character)

    def vitals(self, character: Character) -> str:
        return pools.state_of(character)

    def take_hit(self, character: Character, amounts: Amounts, how: Taking) -> Outcome:
        known = dict(self.own_types(amounts))
        return pools.take_hit(character, known, how.softened_by, halved=how.halved)

    def heal(self, character: Character, amount: int) -> Outcome:
        return pools.heal(character, amount)

    def rest(self, character: Character, hours: int) -> Outcome:
        return pools.sleep(character, hours)

    # Checks, and the points that change them

    points = "SP"

    def checks(self, character: Character) -> Mapping[str, CheckOnOffer]:
        return {
            name: CheckOnOffer(task.bonus.value, STAT_NAMES[task.skill.stat] if task.skill else "")
            for name, task in _tasks(character).items()
        }

    def roll_check(
        self, character: Character, name: str, dc: int | None, roller: Roller
    ) -> Outcome:
        task = core.asked_for(character, _tasks(character), name)
        return rolls.attempt(character, task, roller, dc=dc)

    def throws(self, character: Character) -> Sequence[Throw]:
        return combat.throws(character)

    def has_points(self, character: Character) -> bool:
        return not character.is_npc or character.sp >= rolls.REROLL_COST

    def spends(self, character: Character) -> "Sequence[Spend]":
        return rolls.offers(character)

    # Turns

    def roll_initiative(self, character: Character, roller: Roller) -> tuple[Outcome, int]:
        return core.with_total(rolls.attempt(character, tasks.initiative(character), roller))

    # Attacking

    def attacks(self, character: Character) -> tuple[AttackOnOffer, ...]:
        return combat.attacks(character)

    def roll_attack(
        self,
        character: Character,
        key: str,
        full: bool,
        armour: ArmourClasses | None,
        roller: Roller,
    ) -> tuple[Sequence[Outcome], AttackRolls]:
        return combat.roll_attack(character, key, full, armour, roller)

    def judge_attack(
        self, character: Character, attack_rolls: AttackRolls, armour: ArmourClasses, roller: Roller
    ) -> tuple[Outcome, AttackRolls]:
        return combat.judge_attack(character, attack_rolls, armour, roller)

    def amend_attack(self, character: Character, attack_rolls: AttackRolls) -> AttackRolls:
        return combat.amend_attack(character, attack_rolls)

    def roll_damage(
        self, character: Character, key: str, roller: Roller
    ) -> tuple[Outcome, Amounts]:
        return combat.roll_damage(character, key, roller)

    def fighter(self, character: Character) -> "Fighter[Character]":
        return fighter.Fighter(character)

    # Defending

    saves = ("Dodge", *STAT_NAMES.values())

    def save_for(self, save: str) -> str:
        """Answer a d20 save with the nearest stat, which is a stand-in."""
        return {"Fortitude": "Constitution", "Will": "Willpower"}.get(save, super().save_for(save))

    def guards(self, character: Character) -> Sequence[Guard]:
        return combat.guards(character)

    def roll_guard(
        self, character: Character, key: str, against: int | None, roller: Roller
    ) -> Outcome:
        return combat.roll_guard(character, key, against, roller)

    def own_types(self, amounts: Amounts) -> Amounts:
        return combat.own_types(amounts)

    # Powers

    magic = "PE"

    def powers(self, character: Character) -> Sequence[ReadyPower]:
        return powers.of(character)

    def pay_for_power(
        self, character: Character, power: ReadyPower, terms: Terms, roller: Roller
    ) -> Outcome:
        return powers.pay(character, power, terms, roller)

    def roll_power(
        self,
        character: Character,
        power: ReadyPower,
        defences: Sequence[int | None],
        terms: Terms,
        roller: Roller,
    ) -> tuple[Sequence[Outcome], PowerRoll]:
        return powers.roll(character, power, roller)

    def amend_power(self, character: Character, rolled: PowerRoll) -> PowerRoll:
        return powers.amend(character, rolled)

    # An evening's costs and rewards

    has_coins = False
    award = staticmethod(ledger.award)

    def reserves(self, character: Character) -> Reserves:
        if not any(power.cost for power in character.powers):
            return Reserves(*self.hp(character))
        most_pe = stats.number(character, "PE").value
        return Reserves(*self.hp(character), magic=pools.pe(character), most_magic=most_pe)

    def put_item(self, character: Character, item: Item) -> Outcome:
        return rewards.put_item(character, item)

    # Copies on the GM's device

    def reward_rules(self) -> RewardRules[Character]:
        return rewards.RULES

    def lasting_facts(self, character: Character) -> object:
        return rewards.lasting_facts(character)

    def key_figures(self, character: Character) -> Mapping[str, object]:
        return rewards.key_figures(character)

    # Totals typed from a paper sheet

    def typed_totals(self, character: Character) -> Figures:
        return paper.typed(character)

    def match_totals(self, character: Character, totals: Figures) -> Character:
        return paper.standing(character, totals)

    def sheet_figures(self, character: Character) -> Mapping[str, str]:
        return paper.shown(character)

    def finish_copying(self, character: Character) -> Outcome:
        return purchases.finish(character)

    # The library

    kinds = MappingProxyType(
        {
            "creature": Character,
            "race": Race,
            "effect": Effect,
            "item": Item,
            "skill": Skill,
            "spell": Power,
            "ability": Power,
        }
    )

    def model(self, kind: Kind | None = None, skill: str = "") -> Character:
        return catalogue.model(kind, skill)

    def add_thing(self, character: Character, thing: Any, skill: str) -> Outcome:
        return catalogue.add_thing(character, thing, skill)

    def detach(self, thing: Any) -> Any:
        return catalogue.detach(thing)

    def describe(self, thing: Any) -> Iterable[str]:
        return catalogue.describe(thing)

    def skill_of(self, character: Character, thing: Any) -> str:
        return catalogue.skill_of(character, thing)


GAME: Game[Character] = LiMa()
