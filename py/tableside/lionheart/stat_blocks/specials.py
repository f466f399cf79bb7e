"""Read Special Attacks: "breath weapon (30-ft. cone, 6d6 cold, DC 17), rend (1d6+7)"."""

import re
from dataclasses import replace
from typing import NamedTuple

from tableside.core.powers import Aim, Energy, Test

from ..facts.nature import Special
from . import abilities, riders
from .clean_text import pieces
from .damage import first_dice
from .printed import DC, Grasp, Printed, Reader, save_in

MOST_SPECIALS = 20
_ON_A_HIT = re.compile(r"(?i)\b(?:sneak attack|rend|constrict|burn|sudden strike|skirmish)\b")
# These have dice and a DC, but not for damage to all around.
_NO_AREA = re.compile(r"(?i)poison|disease|drain|swallow|bleed|paraly|engulf|web\b")
_BETWEEN = r"[,;]|(?<=\)) (?!plus |and |or |once )(?=[a-z])"  # a comma may be missing
_AREA = re.compile(r"(?i)\b(?:cone|line|radius|burst|spread|gaze|aura|stench|all creatures)\b")
_NAME = re.compile(r"[A-Za-z][A-Za-z' ’-]{0,60}")
_DAILY = re.compile(r"(?i)\b(?:([1-9][0-9]?) ?(?:/ ?|times per )|once (?:per|a) )day")
_RECHARGE = re.compile(r"(?i)\b(?:every|once per|1/) ?([1-9](?:d[1-9][0-9]?(?:\+[1-9])?)?) rounds")
_BREATH_RECHARGE = "1d4"  # where none is printed, as for a dragon
_UNSAID = {"burn": "fire"} | dict.fromkeys(
    ("trample", "crush", "tail", "whirlwind", "vortex"), "bludgeoning"
)


class Listed(NamedTuple):
    """Hold one entry of the special attacks, as far as the table can play it."""

    name: str
    special: Special | None
    """None if there is nothing to roll."""
    daily: int = 0  # its uses, if they are counted


def read(printed: Printed, entry: str) -> Listed:
    """Read one entry. What its brackets leave out may be in its description."""
    if not (named := _NAME.match(entry)):
        return Listed(entry[:80], None)
    name, dice = named[0].strip(" -"), first_dice(entry)
    if _ON_A_HIT.search(name):
        return Listed(name, Special(name=name, dice=_typed(name, dice)) if dice else None)
    text = f"{entry}; {abilities.described(printed.abilities, name)}"
    if not (dc := DC.search(text)):
        return Listed(name, None)
    is_breath, energy = "breath" in name.lower(), _energy(name)
    if is_breath and "(" not in entry:
        dice = first_dice(text)
    if _NO_AREA.search(name):
        dice = ""
    # Prose may mention any count, so only a breath weapon's is trusted.
    figures = text if is_breath else entry
    found = _DAILY.search(figures)
    daily = int(found[1] or 1) if found else 0
    usual = _BREATH_RECHARGE if is_breath and not daily else ""
    negates = not dice or ("negates" in entry and "half" not in entry)
    test: Test = "negates" if negates else "half"
    save = "Will" if energy != "none" else save_in(text) or ("Reflex" if dice else "")
    aim = Aim(
        reach="several" if dice or is_breath or _AREA.search(text) else "one",
        side="friends" if energy == "positive" else "foes",
        test=test,
        save=save,
        energy=energy,
        recharge=found[1].lower() if (found := _RECHARGE.search(figures)) else usual,
    )
    special = Special(name=name, dc=int(dc[1]), aim=aim)
    if not dice:
        return Listed(name, riders.with_condition(special, text), daily)
    if energy == "negative":
        dice = _labelled(dice, "negative")
    heals = energy == "positive"
    return Listed(name, replace(special, dice=_typed(name, dice), heals=heals), daily)


def _energy(name: str) -> Energy:
    if not name.lower().startswith("channel"):
        return "none"
    return "positive" if "positive" in name.lower() else "negative"


def _typed(name: str, dice: str) -> str:
    """Label dice with the type of damage that goes without saying for this attack, if any."""
    kind = _UNSAID.get(name.lower().split()[0])
    return _labelled(dice, kind) if kind else dice


def _labelled(dice: str, kind: str) -> str:
    if "[" in dice:
        return dice
    return f"{dice}[{kind}]" if dice.isalnum() else f"({dice})[{kind}]"


def _specials(printed: Printed, text: str) -> Grasp:
    """Gather the special attacks. The entry stays in the notes, which have each one's range."""
    entries = pieces(text.rstrip(". "), _BETWEEN)
    kept = entries[: MOST_SPECIALS - len(printed.specials)]
    printed.specials += kept
    understood = (read(printed, entry).special for entry in kept)
    return "noted" if kept == entries and all(understood) else "unread"


def _auras(printed: Printed, text: str) -> Grasp:
    """Gather the auras, such as "stench (DC 15)". Those that allow a save become powers."""
    printed.auras += pieces(text, "[,;]")[: MOST_SPECIALS - len(printed.auras)]
    return "unread"


READERS: dict[str, Reader] = {"specials": _specials, "aura": _auras}
