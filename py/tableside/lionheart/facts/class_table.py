"""Define what a class knows of itself, beyond its dice and saves. All of it is a stand-in."""

from dataclasses import dataclass, field
from typing import Annotated

from tableside.core.entries import Effect
from tableside.core.formulas import Formula, GrowingDice
from tableside.core.limits import Between, Checked, DiceText, Most, Name, OptionalName, Sentence
from tableside.core.modifiers import Source
from tableside.core.powers import Aim

from .spellbook import Slots
from .terms import Ability, Bulk

Names = Annotated[tuple[Name, ...], Most(100)]


@dataclass(frozen=True, kw_only=True)
class ClassFeature(Source):
    """Describe a feature that comes `at` a class level, in place of any earlier of its name."""

    at: Annotated[int, Between(1, 100, "A feature’s level")] = 1
    text: Sentence = ""
    unarmoured: bool = False
    heaviest_armour: Bulk = "heavy"
    uses: OptionalName = ""
    """The tracker that it spends, if that is not named after it."""
    daily: Formula = ""
    """How many that tracker holds."""
    dice: GrowingDice = ""
    heals: bool = False
    aim: Aim | None = None
    dc: Formula = ""  # of the save against it
    starts: Effect | None = None
    """What one use begins."""
    effect: Effect | None = None
    """A switch that spends a use each round. With an `aim`, a tile shares it with others."""
    weapon: DiceText = ""
    """The damage of an attack that it gives."""

    @property
    def has_a_tile(self) -> bool:
        """Tell whether it is used from a tile, as a spell is."""
        return bool(self.dice or self.starts or self.aim)

    @property
    def tracker(self) -> str:
        """Return the name of the tracker that it spends, or "" if it spends none."""
        return self.uses or (self.name if self.daily else "")


@dataclass(frozen=True, kw_only=True)
class Suggestions(Checked):
    """List what suits a class, the best first, by its name in the library."""

    abilities: Annotated[tuple[Ability, ...], Most(6)] = ()
    items: Names = ()
    skills: Names = ()
    feats: Names = ()
    spells: Names = ()


@dataclass(frozen=True, kw_only=True)
class ClassRules(Checked):
    """Hold a class's skills, spell slots, features and suggestions."""

    about: Sentence = ""
    skills: Names = ()
    slots: Annotated[tuple[Slots, ...], Most(100), Between(0, 99, "Slots of a level")] = ()
    """A row for each class level. A 0 leaves only bonus slots, and the last row goes on."""
    spell_list: OptionalName = ""  # if it is not named after the class
    levels_behind: Annotated[int, Between(0, 99, "The levels behind")] = 0
    """How far its caster level is below its class level."""
    feats: Formula = ""  # beyond everyone's
    features: Annotated[tuple[ClassFeature, ...], Most(100)] = ()
    companion: bool = False
    suggests: Suggestions = field(default=Suggestions())
