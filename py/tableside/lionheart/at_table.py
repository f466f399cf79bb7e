"""How a Lionheart character takes part in battles and group actions."""

from tableside.core import keyed
from tableside.core import rolls as core
from tableside.core.combat import Combat
from tableside.core.game import Game
from tableside.core.refusal import why_not
from tableside.dice import Roller

from . import damage, health, points, progress, rolls, scores, weapons
from ._warnings import warnings
from .belongings import Weapon
from .character import ABILITIES, ABILITY_NAMES, Character, Check, HouseRules, Outcome
from .stand_ins import COMMON_CHECKS
from .targets import TARGETS


def _tests(character: Character) -> dict[str, rolls.Test]:
    """Abilities and the character's own checks, then the derived saves and common skills."""
    return core.by_name(
        [rolls.ability_test(character, ability) for ability in ABILITIES],
        [(rolls.check_test(character, check.key), check.kind) for check in character.checks],
        [_common(character, check) for check in COMMON_CHECKS.values()],
    )


def _common(character: Character, check: Check) -> rolls.Test:
    if save := progress.save_of(check):
        return rolls.save_test(character, save)
    if check.kind == "attack":
        bonus = weapons.attack_bonus(character, check.name, Weapon(reach=check.reach))
        return rolls.Test(check.name, bonus.parts, decisive=True)
    return rolls.Test(check.name, scores.check_bonus(character, check).parts)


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


def _reminder(character: Character) -> str:
    must = not why_not(rolls.stabilise_test, character)
    return f"{character.name} is dying: roll to stabilise." if must else ""


def _load_combat() -> Combat[Character]:
    from ._combat import COMBAT  # no sheet needs it

    return COMBAT


GAME: Game[Character] = Game(
    character=Character,
    house_rules=HouseRules,
    initiative=initiative,
    rolled_initiative=core.rolled_initiative,
    is_beaten=lambda character: health.condition(character) in ("dying", "stable", "dead"),
    take_hit=damage.take_hit,
    rest=points.rest,
    check_bonuses=lambda character: core.bonuses(_tests(character)),
    check=check,
    untrained=_untrained,
    reminder=_reminder,
    targets=TARGETS,
    warnings=warnings,
    settle=health.settle,
    vitals=health.state_of,
    is_decisive=lambda character, name: _tests(character)[name].decisive,
    combat=_load_combat,
)
