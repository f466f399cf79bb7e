"""Cut a stat block into entries at its labels. Line breaks play no part in this."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from .clean_text import BRACKETS, NUMBER, SIGNED, Pasted

SIZE = "Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal"
ALIGNMENT = r"[LNC][GE]|[LC]?N|[Aa]ny(?: alignment)?"
TYPE = (
    "aberration|animal|construct|dragon|elemental|fey|giant|humanoid|magical beast"
    "|monstrous humanoid|ooze|outsider|plant|undead|vermin"
)
ABILITY = "Str|Dex|Con|Int|Wis|Cha"
SCORE = rf"(?i:({ABILITY})\b|({ABILITY})(?=[0-9]))[.:]? ?([0-9]+|Ø|n/a|-*)"
_SCORE = (
    rf"(?i:{ABILITY})(?![a-z])[.:]? ?(?:[0-9/]{{1,9}}|Ø|n/a|-{{0,3}})"
    rf" ?(?:{BRACKETS})?[,;.]? {{0,2}}"
)
_CAPITALISED = r"(?:[A-Z][a-z-]{2,20} ){0,2}"


def _before(label: str, value: str) -> str:
    return rf"(?:{label})(?![A-Za-z])\.? ?:? ?(?={value})"


_TO_A_NUMBER = {
    "initiative": "init|initiative",
    "ac": "ac|armou?r class",
    "fortitude": "fort|fortitude",
    "reflex": "refl?|reflex",
    "will": "(?<!at )will",
    "base_attack": "base at(?:k|t|tack)(?: bonus|/grapple)?|bab",
}
_LABELS = {
    "defense": _before("(?i:defen[sc]es?)", "AC|hp|HP|Armo"),
    "offense": _before("(?i:offen[sc]e)", "(?i:sp(?:ee)?d|melee|ranged|space|special)"),
    "statistics": _before(
        "(?<!Base )(?<!BASE )(?:STATISTICS|Statistics)",
        r"(?i:str|abilit|base at|cm[bd]|feats|skills)|$",
    ),
    "section": r"DEFEN[SC]ES?\b|OFFEN[SC]E\b|(?<!BASE )STATISTICS\b|Saves:? (?=Fort)",
    "prose": r"(?:TACTICS|Tactics(?= [A-Z][a-z]+ (?:Combat|Stat)| Morale)|(?:Before|During) Combat"
    r"|Morale|Base Statistics|BASE STATISTICS|SPECIAL ABILITIES|Special Abilities|ECOLOGY|Ecology"
    r"|Environment|Organization|Treasure)\b",
    "type": rf"(?:{ALIGNMENT}) (?i:{SIZE})\b",
    "bare_type": rf"(?:{SIZE})(?= (?i:{TYPE})\b)|Size(?:/Type)?: (?:{SIZE})",
    **{name: _before(f"(?i:{label})", NUMBER) for name, label in _TO_A_NUMBER.items()},
    "hp": _before("(?i:hp|hit points)", r"[-+]? ?[0-9]{1,6}(?![0-9])"),
    "hit_dice": _before("Hit Dice", "[0-9]"),
    "cmb": _before("(?i:cmb)", "[-+0-9]"),
    "cmd": _before("(?i:cmd)", "[-+0-9]"),
    "reduction": _before("DR|(?i:damage reduction)", "[0-9]"),
    "resistances": _before("Resist|Resists|Resistances?|RESIST", r"[A-Za-z, ]{3,60}[0-9]"),
    "immunities": _before("Immune|Immunities|IMMUNE", "."),
    "speed": _before("Speed|Spd|SPEED", r"(?i:[a-z]+ ){0,2}[0-9]"),
    "melee": _before("Melee|MELEE", "."),
    "ranged": _before("Ranged|RANGED|Range(?= [a-z+])", "."),
    "full_attack": _before("Full At(?:k|tack)", "."),
    "scores": rf"(?:(?:Abilities|Ability Scores):? )?{_SCORE}(?:(?!Str){_SCORE}){{1,5}}",
    "skills": _before("Skills?(?! Focus)|SKILLS", f"[^;]{{2,150}}?{SIGNED}"),
    "senses": _before("Senses", ".") + "|(?<=[0-9)]; )(?=Perception)",
    "languages": _before("Languages?", "."),
    "traits": r"(?:Defensive Abilities|Special Qualities|SQ)\b:?",
    "trait": r"(?:SR|Hardness|Spell Resistance|Regeneration|Fast Healing)(?=:? ?[0-9])"
    r"|Vulnerab(?:le|ility|ilities)\b",
    "weaknesses": r"Weakness(?:es)?\b:?",
    "specials": r"(?:Special (?:Attacks?|Actions)|Offensive Abilities|Atk Options)\b:?",
    "aura": r"Aura\b:?",
    "spells": rf"{_CAPITALISED}(?:Spell[- ]{{0,2}}[Ll]ike Abilities|Psychic Magic"
    r"|(?:Spells|Extracts) (?:Known|Prepared))\b",
    "other": r"(?:XP|Source|SR"
    r"|Space(?:[^;,]{0,20}[;,/] ?Reach)?|Reach(?= [0-9])"
    r"|Feats|Grp|Traits"
    r"|Racial Modifiers?|(?:Combat |Other )?Gear|Possessions|Spellbook|Boon|Challenge Rating"
    rf"|{_CAPITALISED}Talents (?:Known|Prepared))\b",
    "attack": "Attack: ?",
}
_LABEL = re.compile(
    "(?<![A-Za-z])(?=[A-Za-z])(?:"
    + "|".join(f"(?P<{name}>{pattern})" for name, pattern in _LABELS.items())
    + ")"
)
_WHOLE_AC = re.compile(rf"{NUMBER} ?(?:{BRACKETS})?[,;]? ?(?:[0-9]+ )?(?i:touch|flat)")
_NEXT_CREATURE = re.compile(r"\bCR ?[-0-9/]{1,5} (?:XP|Source)|(?:DEFENSE|Defense)[Ss]? AC\b")
_HEADINGS = ("defense", "offense", "statistics", "section")
_SAVES = ("fortitude", "reflex", "will")
_WITH_THEIR_LABEL = ("type", "bare_type", "scores", "saves", "trait", "spells")
_ATTACKS = ("melee", "ranged", "attack", "full_attack")
_STATISTICS = ("scores", "base_attack", "cmb", "cmd", "skills")
_OF_ITS_NATURE = ("immunities", "traits", "trait", "weaknesses", "specials", "aura", "spells")
_REPEATABLE = ("other", "section", "melee", "ranged", "saves", *_OF_ITS_NATURE)
_AT_THE_TOP = ("type", "bare_type", "senses")
_OUTRANKED_BY = {"bare_type": "type", "attack": "full_attack"}
_IN_NAMES = (
    "other",
    "prose",
    "bare_type",
    "melee",
    "ranged",
    "senses",
    "languages",
    *_OF_ITS_NATURE,
)


class Labelled(NamedTuple):
    """Hold one entry: its label, its text, and where it starts and ends."""

    label: str
    """Which reader it is for. "other" is for none."""
    value: str
    start: int
    end: int


class _Mark(NamedTuple):
    label: str
    start: int
    value_start: int


def first_label(pasted: Pasted) -> int:
    """Return where the figures begin, after any name and description."""
    for mark in _marks(pasted, 0, len(pasted.plain)):
        if mark.label not in _IN_NAMES or pasted.plain.startswith(("XP", "Size"), mark.start):
            return mark.start
    return 0


def armour_class_at(pasted: Pasted) -> int:
    """Return where the creature's own AC is, though a description before it may mention another."""
    marks = [mark for mark in _marks(pasted, 0, len(pasted.plain)) if mark.label == "ac"]
    for mark in marks:
        starts_a_line = pasted.words[mark.start - 1 : mark.start] in ("", "\n")
        if starts_a_line or _WHOLE_AC.match(pasted.masked, mark.value_start):
            return mark.start
    return marks[0].start if marks else 0


def split(pasted: Pasted, start: int) -> Iterator[Labelled]:
    """Yield every entry from `start` on. Together they hold all the text but its headings."""
    ac = armour_class_at(pasted)
    end = own_end(pasted)
    marks = [_Mark("other", start, start), *_own(pasted, list(_marks(pasted, start, end)), ac)]
    ends = [*(mark.start for mark in marks[1:]), len(pasted.plain)]
    for mark, until in zip(marks, ends, strict=True):
        if mark.label in _HEADINGS:
            yield Labelled("other", "", mark.value_start, until)
            continue
        begins = mark.start if mark.label in _WITH_THEIR_LABEL else mark.value_start
        value = " ".join(pasted.plain[begins:until].split())
        yield Labelled(mark.label, value, mark.start, until)


def own_end(pasted: Pasted) -> int:
    """Return where the first creature's text ends."""
    following = _NEXT_CREATURE.search(pasted.masked, armour_class_at(pasted))
    return following.start() if following else len(pasted.plain)


def starts_another(line: str) -> bool:
    """Tell whether another creature's stat block begins in this line."""
    return bool(_NEXT_CREATURE.search(line))


def _marks(pasted: Pasted, start: int, end: int) -> Iterator[_Mark]:
    for found in _LABEL.finditer(pasted.masked, start, end):
        yield _Mark(found.lastgroup or "other", found.start(), found.end())


def _own(pasted: Pasted, marks: list[_Mark], ac: int) -> Iterator[_Mark]:
    """Leave out the figures that tactics, abilities and a familiar's block mention."""
    seen: set[str] = set()
    in_prose, has_attacked, last = False, False, ""
    resumes = _statistics_at(marks)
    for mark in _in_place(marks, ac, resumes):
        label = mark.label
        if mark.start == resumes or (label == "offense" and label not in seen):
            in_prose = False
        if label == "prose" or (not in_prose and _starts_again(pasted, mark, seen)):
            in_prose, label = mark.start > ac, "other"
        elif (
            in_prose
            or label == last == "saves"
            or (label in seen and label not in _REPEATABLE)
            or (label in _ATTACKS and has_attacked)
        ):
            continue
        has_attacked |= label in _STATISTICS and not seen.isdisjoint(_ATTACKS)
        seen.add(last := label)
        yield mark._replace(label=label)


def _starts_again(pasted: Pasted, mark: _Mark, seen: set[str]) -> bool:
    """Tell whether another form's figures, or another creature's, begin here."""
    if not {mark.label, "ac", "hp"} <= seen:
        return False
    is_whole_ac = mark.label == "ac" and _WHOLE_AC.match(pasted.masked, mark.value_start)
    return mark.label == "initiative" or bool(is_whole_ac)


def _in_place(marks: list[_Mark], ac: int, statistics: int | None) -> Iterator[_Mark]:
    """Drop a label that is out of its place, if the same one is also in it."""
    marks = [mark._replace(label="saves") if mark.label in _SAVES else mark for mark in marks]
    belongs_after = {"ac": ac, "saves": ac} | dict.fromkeys(_STATISTICS, statistics or 0)
    placed = {mark.label for mark in marks if mark.start >= belongs_after.get(mark.label, 0)}
    for mark in marks:
        is_early = mark.start < belongs_after.get(mark.label, 0) and mark.label in placed
        is_late = mark.label in _AT_THE_TOP and mark.start > ac
        if not (is_early or is_late or _OUTRANKED_BY.get(mark.label) in placed):
            yield mark


def _statistics_at(marks: list[_Mark]) -> int | None:
    """Return where the figures go on after any tactics: at their heading, or else at the scores."""
    for mark in marks:
        if mark.label == "statistics":
            return mark.start
    for mark, following in pairwise(marks):
        if (mark.label, following.label) == ("scores", "base_attack"):
            return mark.start
    return next((mark.start for mark in marks if mark.label == "base_attack"), None)
