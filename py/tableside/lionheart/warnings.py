"""Find the rules that a Lionheart character breaks.

They come from a save, or from a later change.
"""

from tableside.core.refusal import why_not
from tableside.core.words import listed, plural

from . import scores
from .character import Character, check_dice
from .edits import features
from .targets import TARGETS


def warnings(character: Character) -> list[str]:
    """Return a sentence for each rule that this character breaks."""
    found = TARGETS.strays(character.sources())
    if character.dice and (wrong := why_not(check_dice, character.dice)):
        found.append(f"The ability dice are impossible. {wrong}")
    if character.lp > (maximum := scores.lp_maximum(character).value):
        found.append(f"{character.lp} LP are more than the maximum of {maximum}.")
    found += [
        f"Level {number} shows {level.face} on a d{level.hit_die}."
        for number, level in enumerate(character.levels, 1)
        if level.face > level.hit_die
    ]
    if not character.finished:
        return found
    skills = [check for check in character.checks if check.kind == "skill"]
    if above := [skill.name for skill in skills if len(skill.ranks) > character.level]:
        found.append(f"Ranks pass the level in {listed(above)}.")
    if skills and (over := -scores.unspent_ranks(character)) > 0:
        found.append(f"The sheet is {plural(over, 'skill rank')} over the stand-in budget.")
    if (over := -features.feats_owed(character)) > 0:
        found.append(f"The sheet is {plural(over, 'feat')} over the stand-in budget.")
    return found
