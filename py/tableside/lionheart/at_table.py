"""How a Lionheart character takes part in battles and group actions."""

from tableside.core import keyed
from tableside.core.game import INITIATIVE, Game
from tableside.core.refusal import Refusal, why_not
from tableside.dice import Roller

from . import health, points, rolls, scores
from .character import ABILITIES, ABILITY_NAMES, Character, HouseRules, Outcome
from .stand_ins import COMMON_CHECKS


def _tests(character: Character) -> dict[str, rolls.Test]:
    """Abilities and the character's own checks, then the common ones untrained."""
    own = [rolls.ability_test(character, ability) for ability in ABILITIES]
    for check in character.checks:
        test = rolls.check_test(character, check.key)
        shadowed = keyed.named(own[: len(ABILITIES)], check.name)
        own.append(test._replace(name=f"{check.name} ({check.kind})") if shadowed else test)
    untrained = [
        rolls.Test(check.name, scores.check_bonus(character, check).parts)
        for check in COMMON_CHECKS.values()
    ]
    return keyed.by_name([*own, *untrained])


def _roll(character: Character, test: rolls.Test, roller: Roller) -> tuple[Outcome, int]:
    outcome = rolls.roll(character, test, roller)
    return outcome, rolls.last_roll(outcome.character).total


def initiative(character: Character, roller: Roller) -> tuple[Outcome, int]:
    """A stand-in: d20 + the Dex modifier. The dead go last."""
    if character.dead:
        return Outcome(character, ""), 0
    return _roll(character, rolls.ability_test(character, "Dex")._replace(name=INITIATIVE), roller)


def check(character: Character, name: str, dc: int | None, roller: Roller) -> tuple[Outcome, int]:
    if (test := keyed.named(_tests(character).values(), name)) is None:
        raise Refusal(f"{character.name} has no {name}.")
    return _roll(character, test._replace(dc=dc), roller)


def _untrained(character: Character, name: str) -> str:
    key = _tests(character)[name].check_key
    return ABILITY_NAMES[keyed.find(character.checks, key).ability] if key else name


def _reminder(character: Character) -> str:
    must = not why_not(rolls.stabilise_test, character)
    return f"{character.name} is dying: roll to stabilise." if must else ""


GAME = Game(
    character=Character,
    house_rules=HouseRules,
    initiative=initiative,
    rolled_initiative=lambda c: (
        c.last_roll.total if c.last_roll and c.last_roll.name == INITIATIVE else None
    ),
    is_beaten=lambda character: health.condition(character) in ("dying", "stable", "dead"),
    take_hit=lambda character, amounts: health.take_damage(character, sum(amounts.values())),
    rest=points.rest,
    check_bonuses=lambda character: {
        name: sum(part.amount for part in test.parts) for name, test in _tests(character).items()
    },
    check=check,
    untrained=_untrained,
    reminder=_reminder,
)
