"""State how each derived number follows from a stat."""

from typing import NamedTuple

from .character import HouseRules, Stat


class Formula(NamedTuple):
    """Describe a derived number: its stat, multiplied by `times` and divided by `over`."""

    name: str
    stat: Stat
    times: int = 1
    over: int = 1
    unit: str = ""

    def of(self, score: int) -> int:
        """Return the derived number for a stat's score, rounded down."""
        return score * self.times // self.over

    def written(self, score: str) -> str:
        """Return the formula in words, with `score` standing for the stat."""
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

FOLLOWS = {"RUN": "SPD", "PUSH": "CARRY", "MAX_WEAPON": "CARRY"}
"""The rule book gives these by another number, so that number's modifiers carry through."""
