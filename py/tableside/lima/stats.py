"""Derive the numbers that follow from the five stats."""

from collections.abc import Mapping

from tableside.core.character import derived
from tableside.core.explained import Explained, Part, total
from tableside.core.limits import Between

from .character import STAT_NAMES, STATS, Character, HouseRules, Stat
from .formulas import FOLLOWS, FORMULAS
from .targets import TARGETS

FEET_IN_A_SQUARE = 5
SKILL_BONUS: dict[Stat, str] = {stat: f"{stat[0]}SKL" for stat in STATS}
_BONUSES = ("NDAM_M", "NDAM_R", "DODGE", *SKILL_BONUS.values())
"""Modifiers can take these below 0."""


def derive(
    *,
    strength: int,
    agility: int,
    constitution: int,
    intelligence: int,
    willpower: int,
    house_rules: HouseRules | None = None,
) -> Mapping[str, Explained]:
    """Return every derived number, under the game's abbreviation for it."""
    given = dict(
        zip(STATS, (strength, agility, constitution, intelligence, willpower), strict=True)
    )
    Between(0, 1_000_000)("A stat", given)
    scores = {stat: total([Part(STAT_NAMES[stat], score)]) for stat, score in given.items()}
    rules = house_rules or HouseRules()
    return {key: _derive(key, scores[formula.stat], rules) for key, formula in FORMULAS.items()}


def _derive(key: str, score: Explained, rules: HouseRules) -> Explained:
    formula = FORMULAS[key]
    if key == "PGEN":
        formula = formula._replace(times=rules.pe_per_willpower)
    working = formula.written(f"{formula.stat} {score.value}")
    return Explained(formula.of(score.value), score.parts, working)


@derived
def score(character: Character, target: str) -> Explained:
    """Return a stat or a resistance, with its modifiers. All of them add."""
    if target in STATS:
        bought = Part(STAT_NAMES[target], character.stats[target])
    else:
        bought = Part("Trained", character.resistances.get(target, 0))
    return TARGETS.number(character, target, [bought], floor=1 if target in STATS else 0)


@derived
def number(character: Character, key: str) -> Explained:
    """Return one derived number with its modifiers, before any load is counted."""
    stat = score(character, FORMULAS[key].stat)
    plain = _derive(key, stat, character.house_rules)
    if leader := FOLLOWS.get(key):
        led, usual = number(character, leader), FORMULAS[leader]
        if led.value != usual.of(stat.value):
            times = FORMULAS[key].times / usual.times
            working = f"{times:g} × {usual.name.lower()} {led.value}"
            plain = Explained(int(times * led.value), led.parts, working)
    floor = None if key in _BONUSES else 0
    modified = TARGETS.number(character, key, [Part(plain.working, plain.value)], floor=floor)
    return modified if len(modified.parts) > 1 else plain


def squares(feet: int) -> int:
    """Return the whole squares in so many feet."""
    return feet // FEET_IN_A_SQUARE
