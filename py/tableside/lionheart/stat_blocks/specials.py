"""Reads Special Attacks: "breath weapon (30-ft. cone, 6d6 cold, DC 17), rend (1d6+7)"."""

import re

from tableside.core.character import Tracker
from tableside.core.words import capital

from ..facts.nature import Special
from ..facts.terms import Save
from .clean_text import pieces
from .damage import first_dice
from .printed import Grasp, Printed, Reader

_MOST = 20
_ON_A_HIT = re.compile(r"(?i)\b(?:sneak attack|rend|constrict|burn|sudden strike|skirmish)\b")
# These have dice and a DC, but not for damage to all around.
_NO_AREA = re.compile(r"(?i)poison|disease|drain|swallow|bleed|positive|paraly|engulf|web\b")
_NAME = re.compile(r"[A-Za-z][A-Za-z' ’-]{0,60}")
_DC = re.compile(r"\bDC ?([0-9]{1,2})(?![0-9])")
_DAILY = re.compile(r"(?i)\b(?:([1-9][0-9]?) ?/ ?|once (?:per|a) )day")
_SAVES: dict[str, Save] = {"fort": "Fortitude", "ref": "Reflex", "will": "Will"}
_UNSAID = {"burn": "fire", "channel": "negative"} | dict.fromkeys(
    ("trample", "crush", "tail", "whirlwind", "vortex"), "bludgeoning"
)


def _typed(name: str, dice: str) -> str:
    """Label dice with the type of damage that goes without saying for this attack, if any."""
    kind = _UNSAID.get(name.lower().split()[0])
    return f"({dice})[{kind}]" if kind and "[" not in dice else dice


def _specials(printed: Printed, text: str) -> Grasp:
    """Read the special attacks.

    The entry stays in the notes, which have each one's range and how often it can be used.
    """
    entries = pieces(text, "[,;]")
    understood = [_special(printed, entry) for entry in entries[:_MOST]]
    return "noted" if sum(understood) == len(entries) else "unread"


def _special(printed: Printed, entry: str) -> bool:
    named, dice, dc = _NAME.match(entry), first_dice(entry), _DC.search(entry)
    if not (named and dice) or len(printed.specials) >= _MOST:
        return False
    name = named[0].strip(" -")
    if _ON_A_HIT.search(name):
        printed.specials.append(Special(name=name, dice=_typed(name, dice)))
        return True
    if not dc or _NO_AREA.search(name):
        return False
    save = re.search(r"(?i)\b(fort|ref|will)(?:itude|lex)?\b", entry)
    is_channelled = name.lower().startswith("channel")
    uses = ""
    if (daily := _DAILY.search(entry)) and all(t.name != capital(name) for t in printed.trackers):
        uses, count, key = capital(name), int(daily[1] or 1), len(printed.trackers) + 1
        printed.trackers.append(Tracker(key=key, name=uses, maximum=count, left=count, daily=True))
    printed.specials.append(
        Special(
            name=name,
            dice=_typed(name, dice),
            dc=int(dc[1]),
            save=_SAVES[save[1].lower()] if save else "Will" if is_channelled else "Reflex",
            negates="negates" in entry and "half" not in entry,
            uses=uses,
        )
    )
    return True


READERS: dict[str, Reader] = {"specials": _specials}
