"""Find the rules that a LiMa character breaks. They come from a save, or from a later change."""

from tableside.core.words import listed, number

from . import lessons
from .character import STARTING_STAT, STAT_NAMES, Character
from .targets import TARGETS


def warnings(character: Character) -> list[str]:
    """Return a sentence for each rule that this character breaks."""
    found = [*TARGETS.strays(character.sources()), *lessons.warnings(character)]
    low = [STAT_NAMES[stat] for stat, points in character.stats.items() if points < STARTING_STAT]
    if low and not character.is_npc:
        found.append(f"No stat goes below {STARTING_STAT}. Below it: {listed(low)}.")
    levels = {skill.key: skill.level for skill in character.skills}
    needs = [(p.name, p.skill) for p in character.powers if p.skill or p.kind == "spell"]
    needs += [(i.name, i.weapon.skill) for i in character.items if i.weapon and i.weapon.skill]
    if lost := [name for name, skill in needs if skill not in levels]:
        found.append(f"The skill for {listed(lost)} is not on the sheet.")
    if above := [p.name for p in character.powers if p.level > levels.get(p.skill, p.level)]:
        found.append(f"Nothing passes the level of its skill. Above it: {listed(above)}.")
    if character.sp < 0:
        found.append(f"The SP ledger adds up to {number(character.sp)}.")
    return found
