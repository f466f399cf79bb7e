"""Define the closed lists of words that a Lionheart character's facts are made of."""

from collections.abc import Iterable
from typing import Literal, get_args

from tableside.core.keyed import Reference
from tableside.core.refusal import Refusal

Ability = Literal["Str", "Dex", "Con", "Int", "Wis", "Cha"]
Save = Literal["Fortitude", "Reflex", "Will"]
Pace = Literal["full", "three quarters", "half"]
"""How fast base attack rises with a class's levels."""
Size = Literal[
    "Fine", "Diminutive", "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan", "Colossal"
]
Reach = Literal["melee", "ranged"]
Aim = Literal["ac", "touch", "automatic"]
"""What an attack is rolled against. An automatic one, such as a swarm's, has no roll."""
Grip = Literal["one hand", "two hands", "off hand", "bow", "none"]
"""How much of an ability a weapon adds to damage. A bow takes only a penalty."""
Bulk = Literal["light", "medium", "heavy"]
Heft = Literal["light", "nimble", "heavy"]
"""Finesse works with the first two, and a light weapon suits the off hand."""
Statistic = Literal[
    "ac",
    "touch",
    "flat-footed",
    "hp",
    "initiative",
    "speed",
    "base attack",
    "fortitude",
    "reflex",
    "will",
    "cmb",
    "cmd",
]

FigureKind = Literal["check", "attack", "damage"]

MOST_SWINGS = 40
SAVES: tuple[Save, ...] = get_args(Save)
PACES: tuple[Pace, ...] = get_args(Pace)
SIZES: tuple[Size, ...] = get_args(Size)
STATISTICS: tuple[Statistic, ...] = get_args(Statistic)


def figure(kind: FigureKind, key: int) -> str:
    """Name the total of a skill or a weapon, as in "attack 3"."""
    return str(Reference.to(kind, key))


def known_figures(label: str, names: Iterable[str]) -> None:
    """Refuse a name that no total goes by."""
    for name in map(Reference, names):
        if name not in (*STATISTICS, "lp") and not (name.kind in get_args(FigureKind) and name.key):
            raise Refusal(f"“{name[:40]}” is not a total that can be typed.")
