"""A character as a forecast plays them: what their game's rules give, with the dice left open."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from .character import Character

FACES = range(1, 21)

Price = tuple[tuple[Hashable, int], ...]
"""So much from each of a fighter's `pools`."""


class Harm(NamedTuple):
    """Dice, and the rule that makes damage or healing of them."""

    dice: tuple[tuple[str, int], ...]
    """Each text, and how many times it is rolled and added up."""
    rule: Callable[..., Mapping[str, int]]
    """Takes `facts`, and what each of `dice` came to, as text with no dice: "7+3[fire]"."""
    facts: Any = None


class Face(NamedTuple):
    """What one face of an attack's d20 does, before the target answers it."""

    total: int
    lands: bool
    critical: float = 0  # the chance of that


class AttackProfile(NamedTuple):
    """One attack roll of a full attack."""

    faces: Callable[[Any, int], tuple[Face, ...]] | None
    """Against `ArmourClasses` or None, with a bonus bought afterwards. None if it needs no roll."""
    hit: Harm
    critical: Harm | None = None
    price: Price = ()


class Casting(NamedTuple):
    """A spell or a special attack. With a DC it is an area, and otherwise it is aimed at one."""

    harm: Harm
    price: Price = ()
    magic: int = 0  # what it takes from the caster's `Reserves`
    works: float = 1
    heals: bool = False
    dc: int | None = None
    save: str = ""
    negates: bool = False
    recharges: bool = False


class Luck(NamedTuple):
    """What points can buy once a die has fallen."""

    points: int = 0
    bonuses: tuple[tuple[int, int], ...] = ()
    """Each one's price and size, the cheapest first."""
    reroll: int = 0  # the price of a second dodge


class Regrowth(NamedTuple):
    """HP that come back as each turn begins."""

    always: int = 0
    until_stopped: int = 0
    is_stopped: bool = False


class Fighter(NamedTuple):
    initiative: int
    attacks: tuple[tuple[AttackProfile, ...], ...]
    castings: tuple[Casting, ...]
    pools: Mapping[Hashable, int]
    """What is left of each thing that a `Price` names."""
    suffers: Callable[[Mapping[str, int], Any], tuple[int, bool]]
    """The HP that a hit costs with that `Taking`, and whether it stops regeneration."""
    saves: Callable[[str, int, int], float]
    """The chance to make a named save against a DC, with a bonus bought afterwards."""
    dodge: int | None = None  # in a game with no armour class
    dies_at: int | None = None
    regrowth: Regrowth = Regrowth()
    luck: Luck = Luck()
    unplayed: tuple[str, ...] = ()
    evades: Callable[[str], bool] = lambda save: False
    """Whether making a named save avoids all of what would be halved."""


def left_aside(character: Character) -> Iterator[str]:
    """What a forecast leaves out in any game."""
    yield from (effect.name for effect in character.effects if not effect.active)
    for source in character.sources():
        if source.in_force:
            yield from (f"{source.name} {m.case}" for m in source.supplies if m.case)
    _, _, beyond_rating = character.notes.partition("\n")
    if character.is_npc and (beyond_rating or character.notes[:3] not in ("", "CR ")):
        yield "its notes"
