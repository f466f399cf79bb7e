"""What follows from the five stats."""

from collections.abc import Mapping
from typing import NamedTuple

from tableside.core.character import derived
from tableside.core.explained import Explained, Part, total
from tableside.core.limits import Between

from .character import STAT_NAMES, STATS, Character, HouseRules, Stat

FEET_IN_A_SQUARE = 5


class Formula(NamedTuple):
    name: str
    stat: Stat
    times: int = 1
    over: int = 1
    unit: str = ""

    def of(self, score: int) -> int:
        return score * self.times // self.over

    def written(self, score: str) -> str:
        if self.over > 1:
            return f"{score} ÷ {self.over}, rounded down"
        return f"{self.times} × {score}" if self.times != 1 else score


FORMULAS = {
    "NDAM_M": Formula("Melee damage", "STR", over=5),
    "SSKL": Formula("Strength skills", "STR", over=5),
    "CARRY": Formula("Carry", "STR", 20, unit="lb"),
    "LIFT": Formula("Lift overhead", "STR", 20, unit="lb"),
    "PUSH": Formula("Push or pull", "STR", 30, unit="lb"),
    "MAX_WEAPON": Formula("Heaviest weapon", "STR", 10, unit="lb"),
    "NDAM_R": Formula("Ranged damage", "AGI", over=5),
    "ASKL": Formula("Agility skills", "AGI", over=5),
    "DODGE": Formula("Dodge", "AGI", over=5),
    "SPD": Formula("Speed", "AGI", 2, unit="ft"),
    "RUN": Formula("Run", "AGI", 6, unit="ft"),
    "HP": Formula("Hit points", "CON", 3),
    "HGEN": Formula("HP per sleep", "CON"),
    "DEF": Formula("Defense", "CON", over=5),
    "CSKL": Formula("Constitution skills", "CON", over=5),
    "KNO": Formula("Things known", "INT", 2),
    "LVL": Formula("Highest level", "INT", over=2),
    "ISKL": Formula("Intelligence skills", "INT", over=5),
    "PE": Formula("Potential energy", "WIL", 60),
    "PGEN": Formula("PE per sleep", "WIL", HouseRules().pe_per_willpower),
    "MGD": Formula("Magic defense", "WIL", over=5),
    "WSKL": Formula("Willpower skills", "WIL", over=5),
}
SKILL_BONUS: dict[Stat, str] = {stat: f"{stat[0]}SKL" for stat in STATS}


def derive(
    *,
    strength: int,
    agility: int,
    constitution: int,
    intelligence: int,
    willpower: int,
    house_rules: HouseRules | None = None,
) -> Mapping[str, Explained]:
    """Every derived number, under the game's abbreviation for it."""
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
    """A stat or a resistance, with race and effects. All of them add."""
    if target in STATS:
        parts = [Part(STAT_NAMES[target], character.stats[target])]
    else:
        parts = [Part("Trained", character.resistances.get(target, 0))]
    active = [effect for effect in character.effects if effect.active]
    for source in filter(None, [character.race, *active]):
        if amount := source.changes.get(target):
            parts.append(Part(source.name, amount))
    return total(parts, floor=1 if target in STATS else 0)


@derived
def number(character: Character, key: str) -> Explained:
    """One derived number, before any load is counted."""
    return _derive(key, score(character, FORMULAS[key].stat), character.house_rules)


def squares(feet: int) -> int:
    return feet // FEET_IN_A_SQUARE
