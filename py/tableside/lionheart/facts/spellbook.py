"""Define the facts of a character's spells. All of it is a stand-in: the rules give no magic."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import dropwhile
from typing import Annotated, Literal, Self, get_args

from tableside.core import keyed
from tableside.core.damage import written_as_one
from tableside.core.entries import Effect
from tableside.core.formulas import Formula, GrowingDice
from tableside.core.keyed import Keyed
from tableside.core.limits import (
    MAX_ENTRIES,
    Between,
    Checked,
    DiceText,
    Key,
    Most,
    Name,
    OptionalName,
    Prose,
    numbered,
)
from tableside.core.powers import Aim, usual_aim
from tableside.core.words import plural

Style = Literal["prepared", "spontaneous"]
CastingAbility = Literal["Int", "Wis", "Cha"]

STYLES: tuple[Style, ...] = get_args(Style)
CASTING_ABILITIES: tuple[CastingAbility, ...] = get_args(CastingAbility)
HIGHEST_LEVEL = 9
SPELL_LEVELS = range(1, HIGHEST_LEVEL + 1)

Slots = Annotated[tuple[int, ...], Most(HIGHEST_LEVEL), Between(0, 99, "Slots of a level")]
"""A number for each spell level from 1 up. Spells of level 0 take no slot."""


@dataclass(frozen=True, kw_only=True)
class Spell(Keyed):
    """Hold a spell, and how many of it are prepared and cast today."""

    level: Annotated[int, Between(0, HIGHEST_LEVEL, "A spell’s level")] = 1
    dice: DiceText = ""
    grows: GrowingDice = ""
    """What `dice` are worked out from, whenever the caster's level changes."""
    heals: bool = False  # its dice are healing, not damage
    has_save: bool = False  # it shows a DC, even with no `aim`
    aim: Aim | None = None
    """Whom it reaches, and its test. See `aimed` for a spell that does not say."""
    dc: Formula = ""  # such as "17" or "10+level/2+cha", in place of the DC of its level
    caster_level: Annotated[int, Between(0, 99, "The caster level")] = 0  # in place of the class's
    text: Prose = ""
    uses: OptionalName = ""
    """A tracker that it spends in place of a slot, as a wand does."""
    effect: Effect | None = None
    """What it starts on those whom it reaches."""
    prepared: Annotated[int, Between(0, 99, "The number prepared")] = 0
    cast: Annotated[int, Between(0, 99)] = 0  # of those prepared, today
    caster: OptionalName = ""
    """The class whose slots and level it goes by. With none, it has the slots typed by hand."""
    lists: Annotated[Mapping[str, int], Most(50), Between(0, HIGHEST_LEVEL)] = field(
        default_factory=dict, hash=False
    )
    """In a pack, its level on each spell list that has it. With none, it is on them all."""

    @property
    def aimed(self) -> Aim:
        """Return its own aim, or else the usual one for what it does."""
        has_dice = bool(self.dice or self.grows)
        return self.aim or usual_aim(
            harms=has_dice and not self.heals,
            heals=has_dice and self.heals,
            has_save=self.has_save,
            has_effect=self.effect is not None,
        )

    @property
    def written_dice(self) -> str:
        """Return its dice in words, such as "heals 1d8+1" or "2d6 fire"."""
        dice = written_as_one(self.dice)
        return f"heals {dice}" if dice and self.heals else dice

    @property
    def paid_from(self) -> str:
        """Name the tracker that is its price: its own, or if it takes no slot, its effect's."""
        return self.uses or (self.effect.uses if self.effect and not self.level else "")

    @property
    def takes_a_slot(self) -> bool:
        """Tell whether casting it uses a slot, as neither level 0 nor a tracker's spell does."""
        return self.level > 0 and not self.uses


@dataclass(frozen=True, kw_only=True)
class Caster(Checked):
    """Hold a class with slots of its own."""

    name: Name
    style: Style = "prepared"
    used: Slots = ()


@dataclass(frozen=True, kw_only=True)
class Spellbook(Checked):
    """Hold every spell. The style, ability and slots here are those that were set by hand."""

    casters: Annotated[tuple[Caster, ...], Most(100)] = ()
    style: Style = "prepared"
    ability: CastingAbility | None = None  # None leaves it to the class
    slots: Slots = ()
    used: Slots = ()
    spells: Annotated[tuple[Spell, ...], Most(MAX_ENTRIES), numbered] = ()
    retired: Key = 0
    """The highest key of a spell that was removed. No later spell takes it."""

    def caster(self, name: str) -> Caster:
        """Return the casting class with this name, or else the caster that was set by hand."""
        found = next((caster for caster in self.casters if caster.name == name), None)
        return found or Caster(name="By hand", style=self.style, used=self.used)

    def slots_at(self, level: int) -> int:
        """Return the slots of a spell level."""
        return _at(self.slots, level)

    def used_at(self, level: int) -> int:
        """Return the slots of a spell level that are used today."""
        return _at(self.used, level)

    def left_at(self, level: int) -> int:
        """Return the slots of a spell level that are still free."""
        return max(0, self.slots_at(level) - self.used_at(level))

    def with_used(self, level: int, count: int, caster: str = "") -> Self:
        """Return this book with so many of a caster's slots used at one spell level."""
        old = self.caster(caster)
        used = trimmed(count if n == level else _at(old.used, n) for n in SPELL_LEVELS)
        if old not in self.casters:
            return replace(self, used=used)
        casters = tuple(replace(c, used=used) if c is old else c for c in self.casters)
        return replace(self, casters=casters)

    def with_spell(self, spell: Spell) -> Self:
        """Return this book with a spell added, or in place of the one with its key."""
        return replace(self, spells=keyed.put(self.spells, spell, self.retired))

    def without_spell(self, key: int) -> Self:
        """Return this book without a spell, whose key is never used again."""
        return replace(self, spells=keyed.without(self.spells, key), retired=max(self.retired, key))

    def new_day(self) -> Self:
        """Return this book with every slot free again, and the same spells prepared."""
        spells = tuple(replace(spell, cast=0) if spell.cast else spell for spell in self.spells)
        casters = tuple(replace(caster, used=()) for caster in self.casters)
        return replace(self, used=(), spells=spells, casters=casters)

    @property
    def to_restore(self) -> str:
        """Return what a new day would restore, such as "3 spell slots", or ""."""
        used = sum(self.used) + sum(sum(caster.used) for caster in self.casters)
        return plural(used, "spell slot") if used else ""


def trimmed(counts: Iterable[int]) -> tuple[int, ...]:
    """Return the counts without their trailing zeros."""
    return tuple(reversed([*dropwhile(lambda count: not count, reversed([*counts]))]))


def _at(counts: tuple[int, ...], level: int) -> int:
    return counts[level - 1] if 0 < level <= len(counts) else 0
