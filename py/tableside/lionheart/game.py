"""How Lionheart plugs in."""

from dataclasses import replace

from tableside.core import keyed
from tableside.core import rolls as core
from tableside.core.game import Game
from tableside.core.refusal import why_not
from tableside.dice import Roller

from . import after_roll, catalogue, points, rolls, scores, weapons
from .at_table import combat, evening, rewards
from .character import ABILITIES, ABILITY_NAMES, Character, HouseRules, Outcome
from .edits import earlier_figures, paper
from .facts.possessions import Weapon
from .facts.terms import SAVES
from .sheet import common_effects, health
from .stand_ins.basics import SKILLS
from .targets import TARGETS
from .warnings import warnings


def _tests(character: Character) -> dict[str, rolls.Test]:
    """Abilities and the character's own skills, then saves, bare attacks and common skills."""
    return core.by_name(
        [rolls.ability_test(character, ability) for ability in ABILITIES],
        [(rolls.check_test(character, skill.key), "skill") for skill in character.checks],
        [
            *(rolls.save_test(character, save) for save in SAVES),
            _bare_attack(character, "Melee attack", Weapon(reach="melee")),
            _bare_attack(character, "Ranged attack", Weapon(reach="ranged")),
            *(rolls.Test(n, scores.check_bonus(character, s).parts) for n, s in SKILLS.items()),
        ],
    )


def _bare_attack(character: Character, name: str, weapon: Weapon) -> rolls.Test:
    return rolls.Test(name, weapons.attack_bonus(character, name, weapon).parts, decisive=True)


def initiative(character: Character, roller: Roller) -> tuple[Outcome, int]:
    """A stand-in: d20 + the Dex modifier. The dead go last."""
    if character.dead:
        return Outcome(character, ""), 0
    test = rolls.initiative_test(character)
    return core.with_total(rolls.roll(character, test, roller))


def check(character: Character, name: str, dc: int | None, roller: Roller) -> tuple[Outcome, int]:
    test = core.asked_for(character, _tests(character), name)
    return core.with_total(rolls.roll(character, test._replace(dc=dc), roller))


def _untrained(character: Character, name: str) -> str:
    key = _tests(character)[name].check_key
    return ABILITY_NAMES[keyed.find(character.checks, key).ability] if key else name


def _is_beaten(character: Character) -> bool:
    """At exactly 0 HP a friend is only disabled, but an enemy is out of the fight."""
    condition = health.condition(character)
    return character.role == "enemy" if condition == "disabled" else condition != "fine"


def _reminder(character: Character) -> str:
    must = not why_not(rolls.stabilise_test, character)
    return f"{character.name} is dying: roll to stabilise." if must else ""


def _settle(character: Character) -> Character:
    """Draw the consequences for HP, and for LP if a racial change has undone an advance's gain."""
    if any(level.advance for level in character.levels):
        maximum = scores.lp_maximum(character).value
        character = replace(character, lp=maximum) if character.lp > maximum else character
    return health.settle(character)


GAME: Game[Character] = Game(
    character=Character,
    house_rules=HouseRules,
    points="LP",
    combat=lambda: combat.COMBAT,
    copies=lambda: rewards.RULES,
    paper=lambda: paper.PAPER,
    evening=lambda: evening.RULES,
    catalogue=lambda: catalogue.CATALOGUE,
    initiative=initiative,
    rolled_initiative=core.rolled_initiative,
    is_beaten=_is_beaten,
    is_dead=lambda character: character.dead,
    can_be_spared=points.can_be_spared,
    rest=points.rest,
    check_bonuses=lambda character: core.bonuses(_tests(character)),
    check=check,
    spends=lambda character: after_roll.offers(character),
    untrained=_untrained,
    reminder=_reminder,
    targets=TARGETS,
    warnings=warnings,
    settle=_settle,
    vitals=health.state_of,
    with_todays_figures=lambda character, build: earlier_figures.corrected(character, build),
    refuse_to_start=common_effects.refuse_if_down,
    is_decisive=lambda character, name: _tests(character)[name].decisive,
)
