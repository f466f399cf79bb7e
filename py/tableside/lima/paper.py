"""Keep stats and pools as they were typed from paper, where they already count race and gear."""

from dataclasses import replace

from tableside.core.game import Figures
from tableside.core.words import capital, number, signed

from . import gear, pools, stats, tasks
from .character import STAT_NAMES, STATS, Character
from .damage import RESISTANCES
from .formulas import FORMULAS


def typed(character: Character) -> dict[str, int]:
    """Return the stats that were typed from paper and, while copying, current HP and PE."""
    if not character.from_paper:
        return {}
    figures: dict[str, int] = {stat: stats.score(character, stat).value for stat in STATS}
    return figures | pools.current_to_keep(character) if character.is_being_copied else figures


def standing(character: Character, figures: Figures) -> Character:
    """Return this character adjusted so that the sheet shows these figures."""
    for stat in (stat for stat in STATS if stat in figures):
        while gap := figures[stat] - stats.score(character, stat).value:
            character = replace(
                character, stats={**character.stats, stat: character.stats[stat] + gap}
            )
    return pools.with_current(character, figures)


def shown(character: Character) -> dict[str, str]:
    """Return every number on the sheet as text, by its label."""
    found = {STAT_NAMES[stat]: number(stats.score(character, stat).value) for stat in STATS}
    found |= {"Current HP": pools.state_of(character), "Current PE": number(pools.pe(character))}
    found |= {f.name: number(gear.under_load(character, k)[0]) for k, f in FORMULAS.items()}
    found |= {f"{capital(r)} resistance": str(stats.score(character, r).value) for r in RESISTANCES}
    found |= {
        s.name: signed(tasks.skill_check(character, s.key).bonus[0]) for s in character.skills
    }
    return found | {"Armour": str(gear.armour(character).value), "SP": number(character.sp)}
