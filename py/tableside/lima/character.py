"""Define the facts of a LiMa character."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, get_args

from tableside import dice
from tableside.core import character as core
from tableside.core import entries
from tableside.core.damage import Damaging
from tableside.core.keyed import Keyed
from tableside.core.limits import (
    MAX_ENTRIES,
    Amount,
    Between,
    Checked,
    Count,
    DiceText,
    Difficulty,
    Key,
    Most,
    Name,
    OptionalName,
    Prose,
    Sentence,
    numbered,
)
from tableside.core.modifiers import Source
from tableside.core.powers import Aim
from tableside.core.refusal import Refusal
from tableside.core.results import Highlight, Thrown

from .damage import RESISTANCES, check_damage_dice, check_healing_dice, damage_by_type

Stat = Literal["STR", "AGI", "CON", "INT", "WIL"]
WeaponKind = Literal["melee", "unarmed", "thrown", "bow", "crossbow"]
Stage = Literal["creating", "copying", "playing"]

STATS: tuple[Stat, ...] = get_args(Stat)
WEAPON_KINDS: tuple[WeaponKind, ...] = get_args(WeaponKind)
STAT_NAMES: dict[str, str] = {
    "STR": "Strength",
    "AGI": "Agility",
    "CON": "Constitution",
    "INT": "Intelligence",
    "WIL": "Willpower",
}
STARTING_STAT = 5
MAX_STAT = 999

Rank = Annotated[int, Between(1, 500)]
Price = Annotated[int, Between(0, 9999, "A price")]


@dataclass(frozen=True)
class Race(Source):
    """Hold a race's name and the modifiers that it supplies."""

    name: Name


@dataclass(frozen=True, kw_only=True)
class Skill(Keyed):
    """Hold a skill's level and the stat that it is rolled with."""

    level: Rank = 1
    stat: Stat


@dataclass(frozen=True, kw_only=True)
class Power(Keyed, Damaging):
    """Hold a spell or an ability, under the skill with the key `skill`, or under none for 0."""

    kind: Literal["spell", "ability"] = "spell"
    skill: Key = 0
    level: Rank = 1
    cost: Annotated[int, Between(0, 100_000, "The PE cost")] = 0
    dc: Difficulty = None
    description: Prose = ""
    range: OptionalName = ""
    duration: OptionalName = ""
    healing: DiceText = ""
    uses: OptionalName = ""  # a tracker, of which each cast spends one
    effect: entries.Effect | None = None
    """What a successful cast starts on those whom it reaches."""
    aim: Aim | None = None  # None leaves it to what it does

    def check(self) -> None:
        """Refuse damage or healing dice that cannot be rolled."""
        check_damage_dice(self.damage)
        check_healing_dice(self.healing)


@dataclass(frozen=True, kw_only=True)
class Weapon(Damaging):
    """Hold how a weapon strikes, and the key of the skill that it is used with."""

    kind: WeaponKind = "melee"
    skill: Key = 0
    awaits: OptionalName = ""  # the name of its skill, for as long as its owner has not learnt that
    built_for: Annotated[int | None, Between(0, 999, "The built-for bonus")] = None
    uses: OptionalName = ""  # a tracker, of which each strike spends one

    def check(self) -> None:
        """Refuse a weapon whose damage is missing or cannot be rolled."""
        if not self.damage:
            raise Refusal("A weapon needs damage, such as 1d4 + 3 fire.")
        check_damage_dice(self.damage)

    @property
    def shoots(self) -> bool:
        """Tell whether it is a bow or a crossbow."""
        return self.kind in ("bow", "crossbow")


BARE_HANDS = Weapon(kind="unarmed", damage="1d3", awaits="Brawling")
"""A stand-in: the rules give no dice for a fist, and no skill."""


@dataclass(frozen=True, kw_only=True)
class Item(entries.Item):
    """Hold something owned, which may be a weapon or give armour."""

    armour: Annotated[int, Between(0, 999)] = 0
    is_suit: bool = False
    """A whole suit of armour replaces another. Pieces, such as a helm or a shield, add up."""
    weapon: Weapon | None = None

    @property
    def place(self) -> str:
        """Return "armour" for a suit, since only one is worn."""
        return "armour" if self.is_suit else ""

    @property
    def can_be_worn(self) -> bool:
        """Tell whether wearing or wielding it makes any difference."""
        return bool(self.weapon or self.armour or self.supplies)


@dataclass(frozen=True)
class LedgerLine(Checked):
    """Hold one line of the SP ledger. `bought` lets a purchase be taken back at the price paid."""

    amount: Amount
    reason: Sentence
    bought: OptionalName = ""
    is_award: bool = False
    level: Count = 0  # to which a purchase raised what was bought
    repaid: OptionalName = ""  # what was `bought`, once a correction has returned its price


@dataclass(frozen=True, kw_only=True)
class LastRoll(Thrown):
    """Hold a character's latest roll, with any SP that were spent on it."""

    is_damage: bool = False
    reroll: tuple[int, int] | None = None  # which die, and its new face
    source: OptionalName = ""  # a Reference to the weapon or spell rolled, to offer its damage
    is_healing: bool = False
    boost: Count = 0  # the SP that were spent on it before it was rolled
    eased: Count = 0  # the magic defense that comes off a spell's DC, as it stood before the cast

    def check(self) -> None:
        """Refuse dice that are not valid for this kind of roll."""
        check_healing_dice(self.text if self.is_healing else "")
        check_damage_dice(self.text if self.is_damage else "")
        super().check()

    @cached_property
    def roll(self) -> dice.Roll:
        """Return the dice as they stand after any reroll."""
        first = dice.replay(self.text, self.faces)
        if self.reroll and not 0 <= self.reroll[0] < len(first.dice):
            raise Refusal("That die is not in the roll.")
        return first.with_face(*self.reroll) if self.reroll else first

    @property
    def by_type(self) -> dict[str, int]:
        """Return the damage of each type. The modifier is added once, to the physical part."""
        return damage_by_type(self.roll, self.modifier)

    @property
    def total(self) -> int:
        """Return the total after any reroll."""
        return self.total_of(self.roll)

    @property
    def highlights(self) -> list[Highlight]:
        """Return each natural 20, and "luck" if SP made the roll succeed."""
        found: list[Highlight] = ["natural 20" for d in self.roll.dice if d.sides == d.face == 20]
        if self.dc is not None and self.succeeds and (self.boost or self.reroll):
            unaided = self.total_of(dice.replay(self.text, self.faces)) - self.boost
            found += ["luck"] if unaided < self.dc else []
        return found

    def total_of(self, roll: dice.Roll) -> int:
        """Return what this roll would total if its dice showed `roll`."""
        if self.is_damage:
            return sum(damage_by_type(roll, self.modifier).values())
        return roll.total + self.modifier


@dataclass(frozen=True, kw_only=True)
class HouseRules(core.HouseRules):
    """Hold the LiMa rulings that a table can switch."""

    pe_per_willpower: Annotated[int, Between(0, 999, "PE regained per WIL")] = 20
    resistance_price: Price = 20
    level_price: Price = 5
    magic_defense_once: bool = False


@dataclass(frozen=True, kw_only=True)
class Character(core.Character):
    """Hold everything that is stored of a LiMa character."""

    game: ClassVar[str] = "lima"
    adjustable: ClassVar[tuple[str, ...]] = (*STATS, *RESISTANCES)

    stage: Stage = "playing"
    from_paper: bool = False
    stats: Annotated[Mapping[Stat, int], Between(1, MAX_STAT, "A stat")]
    resistances: Annotated[Mapping[str, int], Between(0, 999, "A resistance")] = field(
        default_factory=dict
    )
    race: Race | None = None
    skills: Annotated[tuple[Skill, ...], Most(MAX_ENTRIES), numbered] = ()
    powers: Annotated[tuple[Power, ...], Most(MAX_ENTRIES), numbered] = ()
    items: Annotated[tuple[Item, ...], Most(MAX_ENTRIES), numbered] = ()
    attacks: Annotated[int, Between(1, 99, "Attacks a round")] = 1
    unarmed: Weapon = BARE_HANDS
    pe_spent: Count = 0  # a shortfall, as damage is
    ledger: Annotated[tuple[LedgerLine, ...], Most(50_000)] = ()
    last_roll: LastRoll | None = None
    house_rules: HouseRules = HouseRules()

    def check(self) -> None:
        """Refuse a missing stat or an unknown resistance."""
        if len(self.stats) < len(STATS):
            raise Refusal("A character needs all five stats.")
        if not self.resistances.keys() <= set(RESISTANCES):
            raise Refusal(f"The resistances are {', '.join(RESISTANCES)}.")

    @cached_property
    def sp(self) -> int:
        """Return the unspent SP. They are the ledger's sum, so the two cannot differ."""
        return sum(line.amount for line in self.ledger)

    @property
    def finished(self) -> bool:
        """Tell whether creation is over."""
        return self.stage == "playing"

    @property
    def is_being_copied(self) -> bool:
        """Tell whether the character is still being copied from paper."""
        return self.stage == "copying"

    def cast_effects(self) -> Iterable[entries.Effect]:
        """Return the effects that the character's spells and abilities can start."""
        return (power.effect for power in self.powers if power.effect)

    def sources(self) -> Iterator[Source]:
        """Yield everything that supplies modifiers, the race first."""
        yield from filter(None, [self.race])
        yield from super().sources()

    def fresh(self) -> Self:
        """Return this character unhurt and at full PE, as the model for a copy."""
        return replace(super().fresh(), pe_spent=0)


Outcome = core.Outcome[Character]
