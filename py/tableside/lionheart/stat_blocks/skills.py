"""Read a creature's skills."""

import re

from tableside.core.words import capital

from ..facts.terms import Ability
from .clean_text import BRACKETS, NUMBER, SIGNED, masked, pieces, value
from .printed import Grasp, Printed, Reader, grasp

_BY_ABILITY: dict[Ability, str] = {
    "Str": "Climb, Jump, Swim",
    "Dex": "Acrobatics, Balance, Disable Device, Escape Artist, Fly, Hide, Move Silently, Ride, "
    "Sleight of Hand, Stealth, Tumble",
    "Con": "Concentration",
    "Int": "Appraise, Craft, Knowledge, Linguistics, Search, Spellcraft",
    "Wis": "Heal, Listen, Perception, Profession, Sense Motive, Spot, Survival",
    "Cha": "Bluff, Diplomacy, Disguise, Handle Animal, Intimidate, Perform, Use Magic Device",
}
_KNOWN = {
    name.replace(" ", "").lower(): (name, ability)
    for ability, names in _BY_ABILITY.items()
    for name in names.split(", ")
}
_SKILL = re.compile(
    rf"(?:and )?([A-Za-z][A-Za-z .-]{{1,30}}?) ?({BRACKETS})?:? ?({SIGNED}|(?<= ){NUMBER})"
)
_MOST = 100


def _skills(printed: Printed, text: str) -> Grasp:
    rest: list[str] = []
    for piece in pieces(text, r"[,;]|(?<=[0-9)]) (?=[A-Z])"):
        found = _SKILL.match(masked(piece))
        known = found and _KNOWN.get(re.sub("[ .-]", "", found[1]).lower())
        # Past the first oddity, a word and a number may be anything.
        is_skill = known or (found and found[3][0] in "+-" and not any(rest))
        if not found or not is_skill or len(found[0]) > 200 or len(printed.skills) >= _MOST:
            rest.append(piece)
            continue
        name, ability = known or (capital(found[1]), "Int")
        for each in _each(name, piece[slice(*found.span(2))][1:-1]):
            printed.skills.setdefault(each[:80], (ability, value(found[3])))
        rest.append(piece[found.end() :])
    return grasp("".join(rest))


def _each(name: str, fields: str) -> list[str]:
    """Name each skill: Knowledge (arcana, planes) is two, but Knowledge (any two, ...) is one."""
    if not fields.strip():
        return [name]
    is_a_list = not re.search(r"\b(any|all|one|two|or)\b", fields)
    separator = r",(?: and\b)?|\band\b" if name == "Knowledge" else r",(?: and\b)?"
    return [f"{name} ({field})" for field in (pieces(fields, separator) if is_a_list else [fields])]


def _senses(printed: Printed, text: str) -> Grasp:
    """Read Perception from the senses, where alone many creatures have it."""
    if not (found := re.search(rf"Perception:? ?({NUMBER})", masked(text))):
        return "unread"
    printed.perception = value(found[1])
    return grasp(text[: found.start()] + text[found.end() :])


READERS: dict[str, Reader] = {"skills": _skills, "senses": _senses}
