"""The facts of a Lionheart character."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, ClassVar, Literal, Self, get_args

from tableside.core import character as core
from tableside.core.damage import Damaging
from tableside.core.game import game_of
from tableside.core.keyed import Keyed
from tableside.core.limits import (
    MAX_ENTRIES,
    Amount,
    Between,
    Bonus,
    Checked,
    Count,
    Most,
    Name,
    Prose,
    numbered,
)
from tableside.core.modifiers import Modifier, Source, changing
from tableside.core.refusal import Refusal
from tableside.core.results import Result
from tableside.core.thrown import Thrown

Ability = Literal["Str", "Dex", "Con", "Int", "Wis", "Cha"]
Alignment = Literal["good", "neutral", "evil"]
CheckKind = Literal["skill", "save", "attack"]

ABILITIES: tuple[Ability, ...] = get_args(Ability)
ALIGNMENTS: tuple[Alignment, ...] = get_args(Alignment)
ABILITY_NAMES: dict[str, str] = {
    "Str": "Strength",
    "Dex": "Dexterity",
    "Con": "Constitution",
    "Int": "Intelligence",
    "Wis": "Wisdom",
    "Cha": "Charisma",
}
ABILITY_DICE = (8, 6, 6, 6, 4, 4)
MAX_LEVEL = 100

Face = Annotated[int, Between(1, 20)]


@dataclass(frozen=True)
class Race(Source):
    name: Name
    changes: Annotated[Mapping[str, int], Between(-99, 99, "A change")] = field(
        default_factory=dict
    )
    extra_hp: Annotated[int, Between(-999, 999, "Extra HP")] = 0

    def own_modifiers(self) -> Iterable[Modifier]:
        return [*changing(self.changes, "racial"), Modifier("maximum HP", self.extra_hp)]


@dataclass(frozen=True)
class Class(Checked):
    name: Name
    hit_die: Annotated[int, Between(2, 100, "The hit die")]
    ranks: Annotated[int, Between(0, 20, "Skill ranks a level")]


@dataclass(frozen=True, kw_only=True)
class Level(Checked):
    class_: Class
    face: Annotated[int, Between(1, 100, "The face of a hit die")]
    luck: Annotated[int, Between(-20, 20, "The change to the LP maximum")] = 0
    advance: Ability | None = None
    lp_given: Bonus = 0  # what it did to current LP, so that removing it can undo that
    copied: bool = False  # from paper: its die is unknown and its advance is in the scores


@dataclass(frozen=True, kw_only=True)
class Check(Keyed, Damaging):
    """A skill, save or attack. Each rank is the level at which it was learnt."""

    kind: CheckKind = "skill"
    ability: Ability
    ranks: Annotated[tuple[int, ...], Most(MAX_LEVEL), Between(0, MAX_LEVEL)] = ()
    bonus: Bonus = 0
    ranged: bool | None = None  # None leaves it to the ability

    @property
    def reach(self) -> Literal["melee", "ranged"]:
        is_ranged = self.ability == "Dex" if self.ranged is None else self.ranged
        return "ranged" if is_ranged else "melee"


@dataclass(frozen=True, kw_only=True)
class D20(Result):
    """The last d20 roll, and the LP spent on it."""

    face: Face
    before: Annotated[int, Between(0, 4)] = 0
    after: Annotated[int, Between(0, 2)] = 0
    second_face: Annotated[int | None, Between(1, 20)] = None
    refund_rolled: bool = False
    to_stabilise: bool = False
    check_key: Count = 0  # of the check rolled, to offer its damage

    @property
    def natural(self) -> int:
        return max(self.face, self.second_face or 0)

    @property
    def bonus(self) -> int:
        return self.before + self.after

    @property
    def total(self) -> int:
        return self.natural + self.modifier + self.bonus

    @property
    def succeeds(self) -> bool:
        """Whether it meets its DC. Only a roll to stabilise passes on any natural 20."""
        return (self.to_stabilise and self.natural == 20) or super().succeeds

    @property
    def outcome(self) -> str:
        anyway = self.to_stabilise and self.natural == 20
        return "a natural 20, success" if anyway else super().outcome

    @property
    def took_a_use(self) -> bool:
        return bool(self.bonus or self.second_face)


@dataclass(frozen=True, kw_only=True)
class HouseRules(core.HouseRules):
    hit_die_luck: bool = True
    stabilise_dc: Annotated[int, Between(0, 99, "The DC to stabilise")] = 10
    dead_at: Annotated[int | None, Between(1, 999, "HP below zero at death")] = None


@dataclass(frozen=True, kw_only=True)
class Character(core.Character):
    game: ClassVar[str] = "lionheart"
    adjustable: ClassVar[tuple[str, ...]] = ABILITIES
    slow_to_change: ClassVar[tuple[str, ...]] = ("Int",)  # for skill ranks

    dice: Annotated[
        tuple[int, ...], Most(6), Between(1, 99)
    ] = ()  # faces of ABILITY_DICE; none for typed scores
    base: Annotated[Mapping[Ability, int], Between(1, 99, "A score")] = field(default_factory=dict)
    race: Race | None = None
    alignment: Alignment = "good"
    levels: Annotated[tuple[Level, ...], Most(MAX_LEVEL)] = ()
    building: bool = False
    has_lp: bool = True
    paper_lp: Annotated[int, Between(0, 999, "The LP maximum")] = 0
    paper_hp: Amount = 0
    corrected_lp: Amount = 0
    paper_int: Annotated[int | None, Between(1, 99, "Initial Intelligence")] = None
    lp: Annotated[int, Between(0, 9999, "LP")] = 0
    stable: bool = False
    dead: bool = False
    round_use: Literal["free", "used", "overridden"] = "free"
    tried_to_stabilise: bool = False  # in this round
    checks: Annotated[tuple[Check, ...], Most(MAX_ENTRIES), numbered] = ()
    last_roll: D20 | None = None
    last_damage: Thrown | None = None
    languages: Prose = ""
    gear: Prose = ""
    house_rules: HouseRules = HouseRules()

    def check(self) -> None:
        if self.dice and len(self.dice) != len(ABILITY_DICE):
            raise Refusal("Ability scores take six dice.")
        if self.finished and (len(self.base) < len(ABILITIES) or not self.levels):
            raise Refusal("A finished character needs all six scores and a level.")

    @property
    def finished(self) -> bool:
        return not self.building

    @property
    def level(self) -> int:
        return len(self.levels)

    def sources(self) -> Iterator[Source]:
        yield from filter(None, [self.race])
        yield from super().sources()

    def settled(self) -> Self:
        return game_of(self).settle(self)

    def vitals(self) -> str:
        return game_of(self).vitals(self)

    def fresh(self) -> Self:
        return replace(self, damage=0, stable=False, dead=False, last_roll=None, last_damage=None)

    def in_round(self, round: int) -> Self:
        return replace(super().in_round(round), round_use="free", tried_to_stabilise=False)

    def used_this_round(self) -> tuple[str, ...]:
        used = {"LP": self.round_use == "used", "stabilise": self.tried_to_stabilise}
        return tuple(name for name, is_used in used.items() if is_used)

    def having_used(self, used: Collection[str]) -> Self:
        round_use = "used" if "LP" in used else self.round_use
        return replace(self, round_use=round_use, tried_to_stabilise="stabilise" in used)


def check_dice(faces: tuple[int, ...]) -> None:
    if len(faces) != len(ABILITY_DICE):
        raise Refusal("Ability scores take six dice: d8, d6, d6, d6, d4 and d4.")
    for face, sides in zip(faces, ABILITY_DICE, strict=True):
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot show {face}.")


Outcome = core.Outcome[Character]
