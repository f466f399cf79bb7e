"""Read armour class, hit points, saves, scores and the other single figures."""

import re
from dataclasses import replace
from functools import partial
from typing import cast

from tableside.core.modifiers import Modifier
from tableside.core.words import capital

from ..character import MAX_LEVEL
from ..facts.terms import Ability, Statistic
from ..stacking_rules import kind_named
from ..stand_ins.basics import MODIFIER_KINDS
from .clean_text import BRACKETS, NUMBER, SIGNED, masked, pieces, value
from .damage import ENERGY, energy
from .labels import SCORE
from .nature import traits
from .printed import Grasp, Printed, Reader, grasp

_OTHER_ACS: dict[Statistic, str] = {
    "touch": "touch|t",
    "flat-footed": "flat[- ]{0,3}foot(?:ed)?|ff",
}
_SAVES: dict[Statistic, str] = {
    "fortitude": "fort(?:itude)?",
    "reflex": "ref(?:lex|l)?",
    "will": "will",
}
_HP = r"[0-9]{1,3},[0-9]{3}(?![0-9])|[0-9]{1,6}(?![0-9])"
_HIT_DICE = re.compile(r"(?<![0-9])([0-9]{1,3}) ?d ?([0-9]{1,2})(?![0-9])")
# Commas are its own only in a list that "and" or "or" ends.
_BYPASS = r"[A-Za-z]+(?:(?:,? [a-z]+){0,4},? (?:and|or))?(?: [a-z]{2,20}){0,5}"
_MOST_PARTS = 20


def _total(name: Statistic, printed: Printed, text: str) -> Grasp:
    if not (found := re.match(NUMBER, text)):
        return "unread"
    printed.totals[name] = value(found[0])
    return grasp(text[found.end() :])


def _cmb(printed: Printed, text: str) -> Grasp:
    """Read the CMB, and any other bonus that follows it, as in "+10 (+14 grapple or trip)"."""
    for bonus, uses in re.findall(r"([-+] ?[0-9]{1,3}) ([a-z][a-z ,]{1,60})", text):
        for start, name in (("grappl", "grapple"), ("grab", "grapple"), ("trip", "trip")):
            if start in uses:
                printed.manoeuvres.setdefault(name, value(bonus))
    return _total("cmb", printed, text)


def _taken(printed: Printed, name: Statistic, pattern: str, text: str) -> str:
    """Read a total from anywhere outside brackets, and return the text without it."""
    if name in printed.totals or not (found := re.search(pattern, masked(text), re.IGNORECASE)):
        return text
    printed.totals[name] = value(found[1])
    return text[: found.start()] + text[found.end() :]


def _armour_class(printed: Printed, text: str) -> Grasp:
    text = re.sub(r"(?i)^([^()]*)\((touch [^()]*)\)", r"\1, \2", text)
    text = _taken(printed, "ac", f"^({NUMBER})", text)
    is_number_first = re.match(rf"(?i) ?(?:{BRACKETS})?[,;] ?[0-9]+ (touch|flat)", masked(text))
    for name, label in _OTHER_ACS.items():
        orders = [rf"\b(?:{label})(?: AC)?[:,]? ?({NUMBER})", rf"({NUMBER}) (?:{label})\b"]
        for pattern in reversed(orders) if is_number_first else orders:
            text = _taken(printed, name, pattern, text)
    for found in re.finditer(BRACKETS, masked(text)):
        parts = pieces(text[found.start() + 1 : found.end() - 1], rf"[,;]| (?={SIGNED})")
        understood = [_armour_part(printed, part) for part in parts[:_MOST_PARTS]]
        if any(understood):
            rest = text[: found.start()] + text[found.end() :]
            return grasp(rest) if sum(understood) == len(parts) else "unread"
    return grasp(text)


def _armour_part(printed: Printed, part: str) -> bool:
    """Read one part of an AC. Kinds matter later: mage armour adds nothing to a breastplate."""
    found = re.fullmatch(rf"({SIGNED}) ?([A-Za-z]+(?: [A-Za-z]+)?)", part)
    if not found or len(part) > 40 or re.search(r"\b(vs|against|when|with|if|in)\b", part):
        return False
    kind = kind_named(found[2].removeprefix("mage "))
    if kind not in ("dex", "dexterity", "size"):
        source = "Natural armour" if kind == "natural" else capital(kind)
        kind = kind if kind in MODIFIER_KINDS else ""
        printed.armour.append(Modifier("armour class", value(found[1]), kind, source=source))
    return True


def _hp(printed: Printed, text: str) -> Grasp:
    found = re.match(rf"({_HP})(?: each)? ?(\([-+0-9dHD;, ]*\))?", text)
    if not found or not value(found[1]):
        return "unread"
    printed.totals["hp"] = value(found[1])
    _count_hit_dice(printed, text[:100].partition(")")[0])
    return traits(printed, text[found.end() :])


def _hit_dice(printed: Printed, text: str) -> Grasp:
    """Read HP in the older order: "Hit Dice: 5d10+15 (42 hp)"."""
    _count_hit_dice(printed, text[:100].partition("(")[0])
    found = re.match(rf"[^()]*\(({_HP}) hp\)", text)
    if not found or not value(found[1]):
        return "unread"
    printed.totals["hp"] = value(found[1])
    return grasp(text[found.end() :])


def _count_hit_dice(printed: Printed, text: str) -> None:
    dice = [(int(count), int(sides)) for count, sides in _HIT_DICE.findall(text)]
    stated = re.search(r"([0-9]+) HD", text)
    count = int(stated[1]) if stated else sum(count for count, _ in dice)
    printed.hit_dice = min(max(1, count), MAX_LEVEL)
    printed.hit_die = max(2, max(dice, default=(1, printed.hit_die))[1])


def _saves(printed: Printed, text: str) -> Grasp:
    for name, label in _SAVES.items():
        text = _taken(printed, name, rf"(?<![a-z]){label}\.? ?:? ?({NUMBER})", text)
    return grasp(text)


def _scores(printed: Printed, text: str) -> Grasp:
    for found in re.finditer(SCORE, masked(text)):
        ability, digits = cast(Ability, (found[1] or found[2]).capitalize()), found[3]
        is_a_score = re.fullmatch("[1-9][0-9]?", digits)
        printed.scores.setdefault(ability, int(digits) if is_a_score else None)
    rest = re.sub(rf"^(?:Abilities|Ability Scores):?|{SCORE}", "", text)
    return "noted" if grasp(rest) == "read" and None in printed.scores.values() else grasp(rest)


def _speed(printed: Printed, text: str) -> Grasp:
    """Read the first speed that is listed, so a creature that only flies has its flying speed."""
    if not (found := re.match(r"([A-Za-z ]*)([0-9]{1,3})(?![0-9]) ?(?:ft|feet)?", text)):
        return "unread"
    printed.totals["speed"] = int(found[2])
    return grasp(found[1] + text[found.end() :])


def _reduction(printed: Printed, text: str) -> Grasp:
    found = re.match(rf"([0-9]{{1,3}})(?![0-9])(?: ?/ ?(-+|{_BYPASS}))?", text)
    if not found or len(found[0]) > 80:
        return "unread"
    printed.protection = replace(
        printed.protection, reduction=int(found[1]), bypassed_by=(found[2] or "").strip("-")
    )
    return traits(printed, text[found.end() :])


def _resistances(printed: Printed, text: str) -> Grasp:
    """Read the resistances. In "cold and fire 10", one amount serves both."""
    resisted: dict[str, int] = {}
    waiting: list[str] = []
    rest = []
    for piece in pieces(text, r"[,;]|\band\b|(?<=[0-9]) (?=[a-z])")[:_MOST_PARTS]:
        found = re.match(rf"(?i)(?:to )?({ENERGY})(?: ?([0-9]{{1,3}})(?![0-9])|$)", piece)
        is_read = not found and traits(printed, piece) == "read"
        rest.append(piece[found.end() :] if found else "" if is_read else piece)
        if found and found[2]:
            resisted |= dict.fromkeys(map(energy, [*waiting, found[1]]), int(found[2]))
        waiting = [*waiting, found[1]] if found and not found[2] else []
    printed.protection = replace(printed.protection, resistances=resisted)
    return grasp("".join(rest + waiting)) if len(rest) < _MOST_PARTS else "unread"


READERS: dict[str, Reader] = {
    "initiative": partial(_total, "initiative"),
    "base_attack": partial(_total, "base attack"),
    "cmb": _cmb,
    "cmd": partial(_total, "cmd"),
    "ac": _armour_class,
    "hp": _hp,
    "hit_dice": _hit_dice,
    "saves": _saves,
    "scores": _scores,
    "speed": _speed,
    "reduction": _reduction,
    "resistances": _resistances,
}
