"""Define the facts of a Lionheart character."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from tableside.core import character as core
from tableside.core import keyed
from tableside.core.entries import Effect
from tableside.core.explained import Part
from tableside.core.keyed import Keyed, Reference
from tableside.core.limits import (
    MAX_ENTRIES,
    Between,
    Bonus,
    Checked,
    Most,
    Name,
    OptionalName,
    Prose,
    numbered,
)
from tableside.core.modifiers import Modifier, Source
from tableside.core.refusal import Refusal
from tableside.core.results import Thrown

from .facts.class_table import ClassRules
from .facts.kept_attack import KeptAttack
from .facts.kept_d20 import D20
from .facts.nature import Protection, Special, Unplayed
from .facts.paper_figures import NO_FIGURES, PaperFigures
from .facts.possessions import Armour, Feature, Item
from .facts.spellbook import CastingAbility, Spellbook, Style
from .facts.terms import Ability, Pace, Save, Size, figure, known_figures

Alignment = Literal["good", "neutral", "evil"]
CheckKind = Literal["skill", "save"]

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
MOST_SPECIALS = 50
DAYS_TO_LAST = 7
SMALL_STEALTH = Modifier("skills", 4, only="Stealth", source="Small")  # a stand-in


@dataclass(frozen=True)
class Race(Source):
    """Hold a race's size, speed and extra feats, and the modifiers that it supplies."""

    name: Name
    size: Size = "Medium"
    speed: Annotated[int, Between(0, 999, "Speed")] = 30
    slowed_by_armour: bool = True
    feats: Annotated[int, Between(0, 9, "Extra feats")] = 0

    def own_modifiers(self) -> Iterable[Modifier]:
        """Return what its size adds to a skill."""
        return [SMALL_STEALTH] if self.size == "Small" else []


@dataclass(frozen=True)
class Class(Checked):
    """Hold what each level in a class gives."""

    name: Name
    hit_die: Annotated[int, Between(2, 100, "The hit die")]
    ranks: Annotated[int, Between(0, 20, "Skill ranks a level")]
    pace: Pace = "three quarters"
    good_saves: Annotated[tuple[Save, ...], Most(3)] = ()
    casts_by: CastingAbility | None = None
    style: Style = "prepared"
    rages: bool = False
    rules: ClassRules | None = field(default=None, compare=False)
    """On a sheet, only the first level in a class holds them. Without them, nothing follows."""
    origin: OptionalName = field(default="", compare=False)  # the pack that it was copied from


@dataclass(frozen=True, kw_only=True)
class Level(Checked):
    """Hold one level: its class, the face of its hit die, and what it did to LP and scores."""

    class_: Class
    face: Annotated[int, Between(1, 100, "The face of a hit die")]
    luck: Annotated[int, Between(-20, 20, "The change to the LP maximum")] = 0
    advance: Ability | None = None
    lp_given: Bonus = 0  # what it did to current LP, so that removing it can undo that
    copied: bool = False  # from paper: its die is unknown and its advance is in the scores
    own_die: Annotated[int, Between(0, 100, "The hit die")] = 0  # if gained before its class was

    @property
    def hit_die(self) -> int:
        """Return the sides of the die that this level was gained with."""
        return self.own_die or self.class_.hit_die


@dataclass(frozen=True, kw_only=True)
class Check(Keyed):
    """Hold a skill, or a save of the table's own beyond the usual three.

    Each rank is the level at which it was learnt.
    """

    kind: CheckKind = "skill"
    ability: Ability
    ranks: Annotated[tuple[int, ...], Most(MAX_LEVEL), Between(0, MAX_LEVEL)] = ()
    bonus: Bonus = 0
    class_skill: bool = False
    counted_at: Annotated[int | None, Between(0, MAX_LEVEL)] = None
    """The level whose ranks its typed total counts already: 0 for none, and None if unasked."""


@dataclass(frozen=True, kw_only=True)
class HouseRules(core.HouseRules):
    """Hold the Lionheart rulings that a table can switch."""

    hit_die_luck: bool = True
    stabilise_dc: Annotated[int, Between(0, 99, "The DC to stabilise")] = 10
    dead_at: Annotated[int | None, Between(1, 999, "HP below zero at death")] = None


@dataclass(frozen=True, kw_only=True)
class Character(core.Character):
    """Hold everything that is stored of a Lionheart character."""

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
    levels_granted: Annotated[int, Between(0, MAX_LEVEL)] = 0  # by the GM, and not yet taken
    building: bool = False
    takes_start: bool = False  # a draft, who will set out with what their class suggests
    chapter_only: bool = False  # the stand-in sheet is kept, but out of sight
    paper_figures: PaperFigures = NO_FIGURES
    """What the GM has typed for a hero with no full sheet. A full sheet ignores them."""
    copying: bool = False  # from paper, until the player says that they are done
    has_lp: bool = True
    paper_int: Annotated[int | None, Between(1, 99, "Initial Intelligence")] = None
    lp: Annotated[int, Between(0, 9999, "LP")] = 0
    stable: bool = False
    dead: bool = False
    spared_at: Annotated[int | None, Between(-1_000_000, 0)] = None
    """The HP at which death was cheated, below which no effect that ends can take them."""
    round_use: Literal["free", "used", "overridden"] = "free"
    tried_to_stabilise: bool = False  # in this round
    checks: Annotated[tuple[Check, ...], Most(MAX_ENTRIES), numbered] = ()
    last_roll: D20 | Thrown | KeptAttack | None = None
    """A new one closes the one before to LP."""
    items: Annotated[tuple[Item, ...], Most(2 * MAX_ENTRIES), numbered] = ()
    features: Annotated[tuple[Feature, ...], Most(MAX_ENTRIES), numbered] = ()
    spellbook: Spellbook = field(default=Spellbook())
    protection: Protection = field(default=Protection())
    specials: Annotated[tuple[Special, ...], Most(MOST_SPECIALS)] = ()
    cr: Annotated[float | None, Between(0, 99, "The CR")] = None
    """A creature's challenge rating, such as 4 or 0.5."""
    unplayed: Annotated[tuple[Unplayed, ...], Most(MAX_ENTRIES)] = ()
    """What its stat block has that the table does not play, or plays only in part."""
    powers_read: bool = False  # from its stat block, so its notes have no more to give
    temporary_hp: Annotated[int, Between(0, 1_000_000, "Temporary HP")] = 0
    paper: Annotated[
        Mapping[str, int], known_figures, Between(-(10**7), 10**7, "A typed total")
    ] = field(default_factory=dict)
    """How far each typed total is from the derived one, under a statistic, "lp" or a `figure`."""
    languages: Prose = ""
    gear: Prose = ""
    house_rules: HouseRules = HouseRules()

    def check(self) -> None:
        """Refuse the wrong number of dice, or a finished character who lacks a score or a level."""
        if self.dice and len(self.dice) != len(ABILITY_DICE):
            raise Refusal("Ability scores take six dice.")
        if self.finished and (len(self.base) < len(ABILITIES) or not self.levels):
            raise Refusal("A finished character needs all six scores and a level.")

    @property
    def finished(self) -> bool:
        """Tell whether creation is over."""
        return not self.building

    @property
    def is_being_copied(self) -> bool:
        """Tell whether the character is still being copied from paper."""
        return self.copying

    @property
    def is_brief(self) -> bool:
        """Tell whether the sheet shows only the chapter's own rules."""
        return self.chapter_only

    @property
    def figures_in_use(self) -> PaperFigures:
        """Return the figures from paper that stand in for the sheet's own."""
        return self.paper_figures if self.chapter_only else NO_FIGURES

    @property
    def has_figures(self) -> bool:
        """Tell whether their AC and their attack are both known, so that a fight can be played."""
        figures = self.paper_figures
        return not self.chapter_only or (figures.ac is not None and bool(figures.attack))

    def keeps_on_paper(self, figure: str) -> bool:
        """Tell whether only their player knows "ac", "touch", "manoeuvre" or a save."""
        return self.chapter_only and self.paper_figures.total(figure) is None

    def with_figures_of(self, other: core.Character) -> Self:
        """Return this character with any figures from paper that another version of them has."""
        if not isinstance(other, Character) or other.paper_figures == NO_FIGURES:
            return self
        return replace(self, paper_figures=other.paper_figures)

    @cached_property
    def at_rest(self) -> Self:
        """Return this character as their paper has them, with no effect but lasting scores."""
        lasting = (e for e in self.effects if not (e.is_passing or e.is_cast))
        on_scores = (e for e in lasting if all(m.target in ABILITIES for m in e.modifiers))
        return replace(self, effects=tuple(on_scores), paper_figures=NO_FIGURES)

    @property
    def is_dead(self) -> bool:
        """Tell whether the character has died."""
        return self.dead

    @property
    def level(self) -> int:
        """Return the number of levels in all classes."""
        return len(self.levels)

    @cached_property
    def classes(self) -> dict[str, Class]:
        """Return the classes by name, each as it was first taken."""
        found: dict[str, Class] = {}
        for level in self.levels:
            found.setdefault(level.class_.name, level.class_)
        return found

    @cached_property
    def class_rules(self) -> dict[str, ClassRules]:
        """Return the rules of each class that has any, by its name."""
        return {name: class_.rules for name, class_ in self.classes.items() if class_.rules}

    def level_in(self, name: str) -> int:
        """Count the levels in one class, or for "" in all."""
        return sum(name in ("", level.class_.name) for level in self.levels)

    def own_score(self, ability: Ability, levels: int) -> list[Part]:
        """Return the parts of a score before any modifier, as it was at so many levels."""
        advances = [
            Part(f"Advance at level {number}", 1)
            for number, level in enumerate(self.levels[:levels], 1)
            if level.advance == ability
        ]
        return [Part("Rolled score" if self.dice else "Base score", self.base[ability]), *advances]

    def sources(self) -> Iterator[Source]:
        """Yield everything that supplies modifiers, but for features that armour rules out."""
        yield from filter(None, [self.race, self.protection])
        worn = self.worn_armour()
        yield from (f for f in self.features if f.holds_in(armour for _, armour in worn))
        yield from super().sources()

    def countable(self) -> dict[str, Source]:
        """Return each source that a typed total may count already, by its reference."""
        found = super().countable()
        found.update((Reference.to("feature", f.key), f) for f in self.features)  # armoured or not
        return found

    def added_since(self, before: Self) -> dict[str, str]:
        """Name each addition since `before` that a typed total may count, by its reference."""
        if self.levels != before.levels:  # no paper can have counted what a new level brings
            return {}
        added = super().added_since(before)
        if self.race and before.race and self.race != before.race:  # its size or speed
            added[Reference.to("race", 0)] = self.race.name
        for item in () if self.items is before.items else self.items:
            old = keyed.get(before.items, item.key)
            if old and (old.weapon, old.armour) != (item.weapon, item.armour):
                added[Reference.to("item", item.key)] = item.name
        for check in () if self.checks is before.checks else self.checks:
            if (was := keyed.get(before.checks, check.key)) and self._may_count(was, check):
                added[Reference.to("check", check.key)] = "that training"
        return added

    def _may_count(self, old: Check, new: Check) -> bool:
        """Tell whether a skill's typed total may count the ranks that have just been placed."""
        is_unasked = new.counted_at is None and self.paper.get(figure("check", old.key), 0) > 0
        is_first_spending = all(learnt == self.level for learnt in old.ranks)
        return is_unasked and is_first_spending and len(new.ranks) > len(old.ranks)

    def with_counted(self, references: Collection[str], *, is_counted: bool) -> Self:
        """Record whether the paper already counts these additions.

        What it counts has been in force for long enough to bring ranks and slots.
        """

        def marked(kind: str, entries: tuple[Any, ...], **marks: int) -> tuple[Any, ...]:
            return tuple(
                replace(e, **marks) if Reference.to(kind, e.key) in references else e
                for e in entries
            )

        days = DAYS_TO_LAST if is_counted else 0
        return replace(
            self,
            items=marked("item", self.items, days_in_force=days),
            effects=marked("effect", self.effects, days_in_force=days),
            checks=marked("check", self.checks, counted_at=self.level if is_counted else 0),
        )

    def cast_effects(self) -> Iterable[Effect]:
        """Return the effects that the character's spells, potions and wands can start."""
        spells = (*self.spellbook.spells, *(item.spell for item in self.items))
        return (spell.effect for spell in spells if spell and spell.effect)

    def with_unplayed(self, left: Unplayed) -> Self:
        """Return this creature with one more thing that is not played, unless it is listed."""
        if left in self.unplayed or len(self.unplayed) >= MAX_ENTRIES:
            return self
        return replace(self, unplayed=(*self.unplayed, left))

    def worn_armour(self) -> list[tuple[str, Armour]]:
        """Return the armour and the shield that are on, each after its name."""
        return [(item.name, item.armour) for item in self.items if item.armour and item.in_force]

    @property
    def is_small(self) -> bool:
        """Tell whether the character's race is Small."""
        return self.race is not None and self.race.size == "Small"

    def fresh(self) -> Self:
        """Return this character alive and unhurt, as the model for a copy."""
        return replace(super().fresh(), temporary_hp=0, stable=False, dead=False, spared_at=None)

    @property
    def last_d20(self) -> D20 | None:
        """Return the last roll, if it was a single d20."""
        return self.last_roll if isinstance(self.last_roll, D20) else None

    @property
    def last_damage(self) -> Thrown | None:
        """Return the last roll, if it was dice of damage or healing."""
        return self.last_roll if isinstance(self.last_roll, Thrown) else None

    @property
    def last_attack(self) -> KeptAttack | None:
        """Return the last roll, if it was an attack."""
        return self.last_roll if isinstance(self.last_roll, KeptAttack) else None

    def rolled(self, roll: D20 | Thrown | KeptAttack | None = None) -> Self:
        """Return this character with `roll` as their last roll, or with none."""
        return replace(self, last_roll=roll)

    def in_round(self, round: int) -> Self:
        """Return this character as a round begins, free to spend LP and to stabilise again."""
        return replace(super().in_round(round), round_use="free", tried_to_stabilise=False)

    def used_this_round(self) -> tuple[str, ...]:
        """Return which of "LP" and "stabilise" have had their one use this round."""
        used = {"LP": self.round_use == "used", "stabilise": self.tried_to_stabilise}
        return tuple(name for name, is_used in used.items() if is_used)

    def with_used_this_round(self, used: Collection[str]) -> Self:
        """Return this character with the once-a-round things in `used` already done."""
        round_use = "used" if "LP" in used else self.round_use
        return replace(self, round_use=round_use, tried_to_stabilise="stabilise" in used)


def check_dice(faces: tuple[int, ...]) -> None:
    """Refuse faces that the six ability dice cannot show."""
    if len(faces) != len(ABILITY_DICE):
        raise Refusal("Ability scores take six dice: d8, d6, d6, d6, d4 and d4.")
    for face, sides in zip(faces, ABILITY_DICE, strict=True):
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot show {face}.")


Outcome = core.Outcome[Character]
