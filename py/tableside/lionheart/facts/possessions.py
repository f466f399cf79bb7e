"""Define items, weapons, armour and feats, and what each supplies."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self, get_args

from tableside.core import entries
from tableside.core.damage import Damaging
from tableside.core.keyed import Keyed
from tableside.core.limits import (
    Between,
    Checked,
    Count,
    DiceText,
    Difficulty,
    Most,
    OptionalName,
    Prose,
    Sentence,
)
from tableside.core.modifiers import Modifier, Source

from .nature import Special
from .spellbook import Spell
from .terms import MOST_SWINGS, Ability, Aim, Bulk, Grip, Heft, Reach
from .weapon_qualities import MAGIC, Material, WeaponType

Enhancement = Annotated[int, Between(-9, 9, "The enhancement")]
_BULKS = get_args(Bulk)
FeatureKind = Literal["feat", "class feature", "trait"]


@dataclass(frozen=True, kw_only=True)
class Weapon(Damaging):
    """Describe a weapon.

    Its `damage` is the dice alone: the ability, enhancement and modifiers are added.
    """

    sort: OptionalName = ""
    """The plain weapon that it is, such as Rapier for a "+1 rapier", whose feats it takes."""
    reach: Reach = "melee"
    grip: Grip = "one hand"
    ability: Ability | None = None  # to hit; None is Str in melee and Dex at range
    damage_ability: Ability | None = "Str"
    heft: Heft | None = None  # None is heavy, unless its name says otherwise as it is added
    enhancement: Enhancement = 0
    types: Annotated[tuple[WeaponType, ...], Most(3)] = ()
    material: Material = ""
    is_magic: bool = False  # even with no enhancement
    for_medium: bool = False
    """Its dice are a Medium wielder's, and shrink for a Small one. Typed dice do not."""
    shoots_once: bool = False  # in a full attack, even with haste
    extra: DiceText = ""
    """Dice that a critical does not multiply, such as 1d6 fire."""
    swings: Annotated[int, Between(0, MOST_SWINGS, "The number of attacks")] = 0
    """So many attacks at the highest bonus, as with two claws. 0 leaves it to base attack."""
    further: Annotated[tuple[int, ...], Most(MOST_SWINGS - 1), Between(-999, 999)] = ()
    """What each attack after the first adds, in place of those that base attack brings."""
    routine: Annotated[int, Between(0, 99)] = 0
    """Weapons of one reach that share a number make one full attack. 0 attacks alone."""
    aim: Aim = "ac"
    rider: Sentence = ""
    """What a hit does besides damage, such as "grab"."""
    on_hit: Annotated[tuple[Special, ...], Most(10)] = ()
    """The powers that a hit offers, such as a grab or a poison."""
    uses: OptionalName = ""
    """The tracker that each attack spends one of."""

    @property
    def qualities(self) -> frozenset[str]:
        """Return all that it is, as far as damage reduction asks."""
        magic = MAGIC if self.is_magic or self.enhancement > 0 else ""
        return frozenset(filter(None, [magic, self.material, *self.types]))


@dataclass(frozen=True, kw_only=True)
class Armour(Checked):
    """Describe a suit of armour or a shield."""

    kind: Literal["armour", "shield"] = "armour"
    bonus: Annotated[int, Between(0, 99, "The armour bonus")]
    enhancement: Enhancement = 0
    most_dex: Annotated[int | None, Between(0, 99, "The most Dex it allows")] = None
    slows: bool = False
    heavy: bool = False
    check_penalty: Annotated[int, Between(0, 99, "The check penalty")] = 0
    """What it takes off skills of Strength and Dexterity."""

    @property
    def bulk(self) -> Bulk:
        """Return whether it is light, medium or heavy."""
        return "heavy" if self.heavy else "medium" if self.slows else "light"


@dataclass(frozen=True, kw_only=True)
class Item(entries.Item):
    """Hold something owned, which may be a weapon, armour, a potion or a wand."""

    weapon: Weapon | None = None
    armour: Armour | None = None
    text: Prose = ""
    days_in_force: Count = 0
    spell: Spell | None = None
    """What using it does."""
    charges: Annotated[int | None, Between(0, 9999, "Charges")] = None
    """Those left, as in a wand. With none it is used up on its owner, as a potion is."""
    charges_when_new: Annotated[int, Between(0, 9999, "Charges")] = 0  # if more than are left
    dc: Difficulty = None  # of the save against its spell, whoever uses it

    @property
    def can_be_worn(self) -> bool:
        """Tell whether wearing or wielding it makes any difference."""
        return bool(self.weapon or self.supplies)

    @property
    def full_charges(self) -> int:
        """Return the charges of a new one. Of several wands, only one has been used."""
        return max(self.charges or 0, self.charges_when_new)

    def a_day_later(self) -> Self:
        """Count a day in force. An item loses its days only if it is off as a day begins."""
        return replace(self, days_in_force=self.days_in_force + 1 if self.in_force else 0)

    def unused(self) -> Self:
        """Return this item with all its charges."""
        if self.charges is None:
            return self
        return replace(self, charges=self.full_charges, charges_when_new=0)

    @property
    def place(self) -> str:
        """Return "armour" or "shield", since only one of each is worn."""
        return self.armour.kind if self.armour else ""

    def own_modifiers(self) -> Iterable[Modifier]:
        """Yield what it adds to AC, if it is armour or a shield."""
        if armour := self.armour:
            yield Modifier("armour class", armour.bonus + armour.enhancement, armour.kind)


@dataclass(frozen=True, kw_only=True)
class Feature(Keyed, Source):
    """Hold a feat, class feature or trait. Its modifiers need no switch."""

    kind: FeatureKind = "feat"
    unarmoured: bool = False  # its modifiers hold only with no armour or shield
    heaviest_armour: Bulk = "heavy"  # in which its modifiers hold
    for_a_weapon: bool = False  # its modifiers are for one weapon, which is chosen
    choice_of: OptionalName = ""  # the feat that it was, before its weapon was chosen
    text: Prose = ""

    def holds_in(self, worn: Iterable[Armour]) -> bool:
        """Tell whether its modifiers hold for someone who wears these."""
        allowed = _BULKS[: _BULKS.index(self.heaviest_armour) + 1]
        return all(
            not self.unarmoured and (armour.kind == "shield" or armour.bulk in allowed)
            for armour in worn
        )
