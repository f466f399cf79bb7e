"""Show a LiMa character at a glance."""

import htpy as h
from markupsafe import Markup

from tableside.lima import gear, pools, stats
from tableside.lima.character import STATS, Character

from ..widgets import notice, numbers


def summary(character: Character) -> str:
    """Describe a character in a line: their race, best stat and best skill."""
    best = max(character.skills, key=lambda skill: skill.level, default=None)
    strongest = max(STATS, key=character.stats.__getitem__)
    return " · ".join(
        filter(
            None,
            [
                character.race.name if character.race else "",
                f"{strongest} {stats.score(character, strongest).value}",
                f"{best.name} {best.level}" if best else "",
                character.role if character.is_npc else "",
            ],
        )
    )


def hp_gauge(character: Character, name: str = "HP") -> Markup:
    """Draw HP, and whether the character is down."""
    state = "down" if pools.is_down(character) else ""
    return numbers.gauge(
        name, pools.hp(character), stats.number(character, "HP").value, "life", state
    )


def pe_gauge(character: Character, name: str = "PE") -> Markup:
    """Draw PE."""
    return numbers.gauge(name, pools.pe(character), stats.number(character, "PE").value, "energy")


def sp_gauge(character: Character, name: str = "SP") -> Markup:
    """Draw unspent SP."""
    return numbers.gauge(name, character.sp, None, "luck")


def encumbrance(character: Character) -> h.Node:
    """Draw the notice that a character is encumbered, if they are."""
    return gear.is_encumbered(character) and notice(
        "Encumbered.", "Half speed, no running, and no bonus to strike, parry or dodge."
    )
