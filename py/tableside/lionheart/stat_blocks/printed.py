"""Holds the figures of a stat block, as they are gathered."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tableside.core.character import Tracker
from tableside.core.modifiers import Modifier

from ..character import Alignment
from ..facts.nature import Protection, Special
from ..facts.possessions import Weapon
from ..facts.terms import Ability, Size, Statistic


class PrintedAttack(NamedTuple):
    """Hold one attack, with the whole bonuses that were printed for it."""

    name: str
    weapon: Weapon
    bonus: int
    damage_bonus: int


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
    specials: list[Special] = field(default_factory=list)
    trackers: list[Tracker] = field(default_factory=list)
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
