"""Work out what skills, a table's own saves and initiative add to a d20. All are stand-ins."""

from collections.abc import Iterator

from tableside.core.character import derived
from tableside.core.explained import Explained, Part
from tableside.core.words import folded

from .. import scores
from ..character import Character, Check
from ..facts.terms import figure
from ..stand_ins import basics, progress
from ..targets import TARGETS


@derived
def _class_skills(character: Character) -> set[str]:
    return {folded(name) for rules in character.class_rules.values() for name in rules.skills}


def is_class_skill(character: Character, check: Check) -> bool:
    """Tell whether a skill is marked by hand or on a class's list.

    "Knowledge (planes)" goes with "Knowledge".
    """
    names = {folded(check.name), folded(check.name.partition("(")[0])}
    return check.kind == "skill" and (check.class_skill or bool(names & _class_skills(character)))


def check_bonus(character: Character, check: Check) -> Explained:
    """Return what a skill, or a save of the table's own, adds to a d20."""
    trained = bool(check.ranks) and is_class_skill(character, check)
    others = [
        Part("Ranks", len(check.ranks)),
        Part("Class skill", basics.CLASS_SKILL_BONUS if trained else 0),
        *_check_penalties(character, check),
        Part("Other bonus", check.bonus),
        *progress.from_paper(character, figure("check", check.key)),
    ]
    own = [
        scores.modifier_part(character, check.ability),
        *(part for part in others if part.amount),
    ]
    return TARGETS.number(character, f"{check.kind}s", own, of=check.name)


def initiative_bonus(character: Character) -> Explained:
    """Return what is added to a roll for initiative."""
    own = [scores.modifier_part(character, "Dex"), *progress.from_paper(character, "initiative")]
    return TARGETS.number(character, "initiative", own)


def _check_penalties(character: Character, check: Check) -> Iterator[Part]:
    if check.kind == "skill" and check.ability in ("Str", "Dex"):
        for name, armour in character.worn_armour():
            yield Part(name, -armour.check_penalty, "check penalty")
