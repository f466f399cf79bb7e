"""Recognise the stat blocks of other games, whose numbers mean something else."""

import re

from tableside.core.refusal import Refusal

_SIGNS = {
    "a fifth-edition D&D": r"(?:Weapon|Spell) Attack: ?[-+]|Attack Roll: ?[-+]"
    r"|[0-9] to hit, (?:reach|range)"
    r"|Challenge:? [0-9/]+ \([0-9,]+ XP\)|(?i:passive perception [0-9]|proficiency bonus \+)"
    r"|STR [0-9]+ \([-+][0-9]+\) DEX(?=.* (?:ACTIONS|Actions)\b)",
    "a fourth-edition D&D": r"HP [0-9]+; Bloodied [0-9]|Level [0-9]+ (?:Elite |Solo )?"
    r"(?:Artillery|Brute|Controller|Lurker|Minion|Skirmisher|Soldier)\b",
    "a second-edition Pathfinder": r"\b(?:CREATURE|Creature) -?[0-9]+ .{0,200}Perception \+"
    r"(?=.*Str [-+][0-9])|\bStr [-+][0-9]+, Dex [-+][0-9]+, Con [-+][0-9]+(?=.* HP [0-9])"
    r"|\((?:one|two|three)-actions?\)",
    "a Starfinder": r"\bEAC [0-9]+[;,] KAC [0-9]",
    "an AD&D": r"\bTHAC[0O]\b",
}


def refuse_others(plain: str) -> None:
    """Refuse a stat block that shows the signs of another edition."""
    for edition, sign in _SIGNS.items():
        if re.search(sign, plain):
            raise Refusal(
                f"This is {edition} stat block, whose numbers do not fit Lionheart. "
                "Paste one from first-edition Pathfinder or D&D 3.5."
            )
