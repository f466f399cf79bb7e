"""Hold the figures of a stat block, as they are gathered."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tableside.core.modifiers import Modifier

from ..character import Alignment
from ..facts.nature import Protection, Unplayed
from ..facts.possessions import Weapon
from ..facts.terms import Ability, Save, Size, Statistic

DC = re.compile(r"\bDC:? ?([0-9]{1,2})(?![0-9])")
_SAVES: dict[str, Save] = {"fort": "Fortitude", "ref": "Reflex", "will": "Will"}
_SAVE = re.compile(r"\b((?i:fort|ref)|Will|will(?= (?:save|DC|neg|half)))(?i:itude|lex)?\b")


class PrintedAttack(NamedTuple):
    """Hold one attack, with the whole bonuses that were printed for it."""

    name: str
    weapon: Weapon
    bonus: int
    damage_bonus: int


class PrintedSpell(NamedTuple):
    """Hold one spell of a list, with what its row and its brackets say."""

    name: str
    level: int | None
    """None for a spell-like ability, whose row gives its uses instead."""
    prepared: int
    uses: int | None
    is_daily: bool  # its uses come back each day, and not each week or year
    is_constant: bool
    is_on_itself: bool
    dc: int | None
    rays: int  # 0 unless it has fewer than its caster level gives
    caster_level: int  # 0 if it has the list's
    entry: str


class SpellList(NamedTuple):
    """Hold one list of spells or spell-like abilities."""

    caster: str  # the first word of its label, such as "wizard"
    style: Literal["prepared", "known", "innate"]
    caster_level: int
    slots: dict[int, int]
    spells: tuple[PrintedSpell, ...]


@dataclass
class Printed:
    """Gather the figures of a stat block, as each reader finds them."""

    name: str
    has_finesse: bool
    kind: str = "Creature"
    size: Size = "Medium"
    alignment: Alignment = "neutral"
    hit_dice: int = 1
    hit_die: int = 8
    scores: dict[Ability, int | None] = field(default_factory=dict)
    """None for a score of "—"."""
    totals: dict[Statistic, int] = field(default_factory=dict)
    armour: list[Modifier] = field(default_factory=list)
    protection: Protection = field(default_factory=Protection)
    attacks: list[PrintedAttack] = field(default_factory=list)
    misread: list[str] = field(default_factory=list)
    """The attacks whose damage could not be read."""
    specials: list[str] = field(default_factory=list)
    """Each entry of the special attacks."""
    auras: list[str] = field(default_factory=list)
    spell_lists: list[SpellList] = field(default_factory=list)
    unplayed: list[Unplayed] = field(default_factory=list)
    """The lists of spells that could not be read, or not all of which could."""
    abilities: dict[str, str] = field(default_factory=dict)
    """The description of each special ability, by its name."""
    manoeuvres: dict[str, int] = field(default_factory=dict)
    """The whole bonus for "grapple" or "trip", where it is not the CMB."""
    skills: dict[str, tuple[Ability, int]] = field(default_factory=dict)
    perception: int | None = None
    """As printed with its senses."""
    languages: str = ""


Grasp = Literal["read", "noted", "unread"]
"""How much of an entry the sheet now holds. One that is "noted" was understood, but says more."""

Reader = Callable[[Printed, str], Grasp]
"""Takes what it can from the text after a label."""


def grasp(left_over: str) -> Grasp:
    """Return "read" if only punctuation is left over from an entry, and otherwise "unread"."""
    return "unread" if left_over.strip(" ,;.") else "read"


def save_in(text: str) -> Save | None:
    """Return the first save that a text names, if any."""
    found = _SAVE.search(text)
    return _SAVES[found[1].lower()] if found else None
