"""The closed lists of words that a Lionheart character's facts are made of."""

from typing import Annotated, Literal, get_args

from tableside.core.limits import Between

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
Grip = Literal["one hand", "two hands", "off hand", "none"]
"""How much of an ability a weapon adds to damage."""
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

Gap = Annotated[int | None, Between(-9999, 9999, "A typed total")]
"""How far a total that was typed is from the derived one. None if none was typed."""

MOST_SWINGS = 40
SAVES: tuple[Save, ...] = get_args(Save)
PACES: tuple[Pace, ...] = get_args(Pace)
SIZES: tuple[Size, ...] = get_args(Size)
STATISTICS: tuple[Statistic, ...] = get_args(Statistic)
