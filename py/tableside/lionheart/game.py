"""Plug Lionheart's rules in. `Game` documents each member; modules load when first used."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from tableside.core import keyed
from tableside.core import rolls as core
from tableside.core.combat import (
    ArmourClasses,
    AttackOnOffer,
    AttackRolls,
    DamageTaken,
    ExtraOnOffer,
    Guard,
    Protections,
    Reserves,
    Throw,
)
from tableside.core.damage import Amounts, Dealt, Taking
from tableside.core.entries import Effect
from tableside.core.game import Build, CheckOnOffer, Figures, Game, Kind, RewardRules
from tableside.core.powers import Power, PowerRoll, Terms
from tableside.core.refusal import why_not
from tableside.dice import Roller

from . import after_roll, attacking, catalogue, points, rolls, scores, weapons
from .at_table import combat, evening, fighter, powers, rewards
from .character import ABILITIES, ABILITY_NAMES, Character, Check, Class, HouseRules, Outcome, Race
from .edits import earlier_figures, equipment, paper
from .facts.possessions import Feature, Item, Weapon
from .facts.spellbook import Spell
from .facts.terms import SAVES
from .sheet import check_bonuses, common_effects, health, protection, regrowth, totals
from .stand_ins import named_items
from .stand_ins.basics import SKILLS
from .targets import TARGETS
from .warnings import warnings

if TYPE_CHECKING:
    from tableside.core.fighters import Fighter
    from tableside.core.spends import Spend


def _tests(character: Character) -> dict[str, rolls.Test]:
    """Return abilities and their own skills, then saves, bare attacks and common skills."""
    return core.by_name(
        [rolls.ability_test(character, ability) for ability in ABILITIES],
        [(rolls.check_test(character, skill.key), "skill") for skill in character.checks],
        [
            *(rolls.save_test(character, save) for save in SAVES),
            _bare_attack(character, "Melee attack", Weapon(reach="melee")),
            _bare_attack(character, "Ranged attack", Weapon(reach="ranged")),
            *(
                rolls.Test(n, check_bonuses.check_bonus(character, s).parts)
                for n, s in SKILLS.items()
            ),
        ],
    )


def _bare_attack(character: Character, name: str, weapon: Weapon) -> rolls.Test:
    return rolls.Test(name, weapons.attack_bonus(character, name, weapon).parts, decisive=True)


def _on_offer(character: Character, test: rolls.Test) -> CheckOnOffer:
    skill = keyed.get(character.checks, test.check_key) if test.check_key else None
    untrained = ABILITY_NAMES[skill.ability] if skill else ""
    return CheckOnOffer(test.bonus.value, untrained, test.decisive)


class Lionheart(Game[Character]):
    """The rules of Lionheart, with the stand-in d20 sheet."""

    # Characters

    character = Character
    house_rules = HouseRules
    targets = TARGETS

    def warnings(self, character: Character) -> list[str]:
        return warnings(character)

    def refuse_to_start(self, character: Character, effect: Effect) -> None:
        common_effects.refuse_to_start(character, effect)

    def is_immune(self, character: Character, effect: Effect) -> bool:
        return character.protection.is_immune_to(effect)

    def why_cannot_act(self, character: Character) -> str:
        return why_not(health.refuse_if_unable_to_act, character)

    def update_figures(self, stored: Any, build: Build) -> Any:
        return earlier_figures.corrected(stored, build)

    def read_notes(self, character: Character) -> Outcome | None:
        return combat.read_notes(character)

    # Health

    def hp(self, character: Character) -> tuple[int, int]:
        return scores.hp(character), scores.hp_maximum(character).value

    def temporary_hp(self, character: Character) -> int:
        return character.temporary_hp

    def is_down(self, character: Character) -> bool:
        """Count an enemy as down at exactly 0 HP, where a friend is only disabled."""
        condition = health.condition(character)
        return character.role == "enemy" if condition == "disabled" else condition != "fine"

    def vitals(self, character: Character) -> str:
        return health.state_of(character)

    def settle(self, character: Character) -> Character:
        return health.settle(character)

    def take_hit(self, character: Character, amounts: Amounts, how: Taking) -> Outcome:
        return combat.take_hit(character, amounts, how)

    def amend_wound(
        self, character: Character, wound: DamageTaken, taken: int, hits: Sequence[Dealt]
    ) -> Character:
        return combat.amend_wound(character, wound, taken, hits)

    def heal(self, character: Character, amount: int) -> Outcome:
        return health.heal(character, amount)

    def rest(self, character: Character, hours: int) -> Outcome:
        return points.rest(character, hours)

    # Checks, and the points that change them

    points = "LP"

    def checks(self, character: Character) -> Mapping[str, CheckOnOffer]:
        return {name: _on_offer(character, test) for name, test in _tests(character).items()}

    def roll_check(
        self, character: Character, name: str, dc: int | None, roller: Roller
    ) -> Outcome:
        # A fireball asks many for a save, and listing all their checks would be most of its work.
        saves = [rolls.save_test(character, save) for save in SAVES if save == name]
        test = saves[0] if saves else core.asked_for(character, _tests(character), name)
        return rolls.roll(character, test._replace(dc=dc), roller)

    def throws(self, character: Character) -> Sequence[Throw]:
        return combat.throws(character)

    def has_points(self, character: Character) -> bool:
        return character.has_lp

    def spends(self, character: Character) -> "Sequence[Spend]":
        return after_roll.offers(character)

    def can_be_spared(self, character: Character) -> bool:
        return points.can_be_spared(character)

    # Turns

    def roll_initiative(self, character: Character, roller: Roller) -> tuple[Outcome, int]:
        """Roll d20 + the Dex modifier, which is a stand-in. The dead go last."""
        if character.dead:
            return Outcome(character), 0
        return core.with_total(rolls.roll(character, rolls.initiative_test(character), roller))

    def begin_turn(self, character: Character) -> Outcome:
        return regrowth.turn_begins(character)

    def end_turn(self, character: Character) -> Outcome:
        return regrowth.turn_ends(character)

    def reminder(self, character: Character) -> str:
        must = not why_not(rolls.stabilise_test, character)
        return f"{character.name} is dying: roll to stabilise." if must else ""

    def gets_up(self, character: Character) -> bool:
        return regrowth.heals_unaided(character)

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
        self, character: Character, rolls: AttackRolls, armour: ArmourClasses, roller: Roller
    ) -> tuple[Outcome, AttackRolls]:
        return combat.judge_attack(character, rolls, armour, roller)

    def amend_attack(self, character: Character, rolls: AttackRolls) -> AttackRolls:
        return combat.amend_attack(character, rolls)

    def fighter(self, character: Character) -> "Fighter[Character]":
        return fighter.Fighter(character)

    # Defending

    saves = ("Reflex", "Fortitude", "Will")

    def armour(self, character: Character) -> ArmourClasses:
        return combat.armour(character)

    def armour_against(self, character: Character, *, is_ranged: bool) -> ArmourClasses:
        return combat.armour_against(character, is_ranged=is_ranged)

    def reactions(self, character: Character) -> Sequence[Guard]:
        return combat.reactions(character)

    def roll_guard(
        self, character: Character, key: str, against: int | None, roller: Roller
    ) -> Outcome:
        return combat.roll_guard(character, key, against, roller)

    def evades(self, character: Character, save: str) -> bool:
        return protection.evades(character, save)

    def protections(self, character: Character) -> Protections:
        is_reduced = protection.reduction(character).value
        resistance = character.protection.spell_resistance
        return Protections(
            bypassable=protection.protections(character)[0] if is_reduced else "",
            calls=protection.questions_for_gm(character),
            spell_resistance=f"SR {resistance}" if resistance else "",
        )

    def is_bypassed_by(self, character: Character, amounts: Amounts) -> bool:
        return protection.passes_reduction(character, amounts)

    def own_types(self, amounts: Amounts) -> Amounts:
        return combat.own_types(amounts)

    # Powers

    magic = "daily magic"

    def powers(self, character: Character) -> Sequence[Power]:
        return powers.of(character)

    def pay_for_power(
        self, character: Character, power: Power, terms: Terms, roller: Roller
    ) -> Outcome:
        return powers.pay(character, power)

    def roll_power(
        self,
        character: Character,
        power: Power,
        defences: Sequence[int | None],
        terms: Terms,
        roller: Roller,
    ) -> tuple[Sequence[Outcome], PowerRoll]:
        return powers.roll(character, power, defences, terms, roller)

    def amend_power(self, character: Character, rolled: PowerRoll) -> PowerRoll:
        return powers.amend(character, rolled)

    def save(self, character: Character, name: str) -> CheckOnOffer:
        return CheckOnOffer(totals.statistic(character, name).value, is_decisive=True)

    def manoeuvre_defence(self, character: Character) -> int:
        return totals.statistic(character, "cmd").value

    def hit_dice(self, character: Character) -> int:
        return character.level

    def stabilise(self, character: Character) -> Outcome:
        return health.stabilise(character)

    def is_undead(self, character: Character) -> bool:
        return character.protection.undead

    def extras(self, character: Character) -> Sequence[ExtraOnOffer]:
        return attacking.extras_on_offer(character)

    def switch_extra(self, character: Character, key: str, roller: Roller) -> Outcome:
        return attacking.switch_extra(character, key, roller)

    # An evening's costs and rewards

    grant_level = staticmethod(lambda character: evening.grant_level(character))

    def reserves(self, character: Character) -> Reserves:
        return evening.reserves(character)

    def item_called(self, name: str) -> Item | None:
        return named_items.called(name)

    def put_item(self, character: Character, item: Item) -> Outcome:
        return equipment.put(character, item)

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
        return paper.finish(character)

    # The library

    kinds = MappingProxyType(
        {
            "creature": Character,
            "race": Race,
            "class": Class,
            "effect": Effect,
            "item": Item,
            "skill": Check,
            "spell": Spell,
            "ability": Feature,
        }
    )

    def built_in(self) -> Iterable[tuple[Kind, Any]]:
        return catalogue.built_in()

    def model(self, kind: Kind | None = None, skill: str = "") -> Character:
        return catalogue.model(kind)

    def add_thing(self, character: Character, thing: Any, skill: str) -> Outcome:
        return catalogue.add_thing(character, thing)

    def supply_tracker(self, character: Character, name: str) -> Character:
        return common_effects.supply_tracker(character, name)

    def detach(self, thing: Any) -> Any:
        return catalogue.detach(thing)

    def describe(self, thing: Any) -> Iterable[str]:
        return catalogue.describe(thing)


GAME: Game[Character] = Lionheart()
