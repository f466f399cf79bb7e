"""Fields that several Lionheart forms share."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from tableside.content.pack import Entry, Kind, Pack
from tableside.lionheart import stand_ins
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Ability, Character, Class, Race
from tableside.lionheart.stand_ins import CLASSES
from tableside.lionheart.terms import PACES, SAVES, SIZES
from tableside.saves import packs

from ..parts import paper, shelf
from ..parts.modifiers import Modifiers, ScoreChanges
from ..parts.shelf import Found
from ..runtime import Scene, Typed
from ..widgets import (
    Form,
    Hidden,
    Number,
    Select,
    Stepper,
    Text,
    Tick,
    button,
    grid,
    group,
    parsing,
    row,
)

_OTHER = "another class"


def describe(class_: Class) -> str:
    return f"d{class_.hit_die}, {class_.ranks} ranks"


def score_fields(typed: Typed) -> paper.Scores[Ability]:
    return paper.Scores(typed, {ability: ABILITY_NAMES[ability] for ability in ABILITIES}, 10)


class _Sides(Number):
    @property
    def optional(self) -> int | None:
        return parsing.whole(
            self.text.strip().lower().removeprefix("1d").removeprefix("d"), self.called
        )


class TypedClass(Form):
    def __init__(self, typed: Typed, saved: Class, name: str = "class") -> None:
        self.saved = saved
        self.name = Text(
            typed, "Class name", saved.name, name=f"{name} name", called="The class name"
        )
        self.hit_die = _Sides(
            typed, "Hit die sides", saved.hit_die, name=f"{name} die", called="The hit die"
        )
        self.ranks = Number(typed, "Skill ranks a level", saved.ranks, name=f"{name} ranks")
        # Left alone, these show what the name and die would give, and are not stored.
        usual = replace(saved, name=self.name.value[:80] or saved.name)
        if 2 <= (sides := self.hit_die.so_far or 0) <= 100:
            usual = replace(usual, hit_die=sides)
        self.pace = Select(typed, "Base attack", PACES, stand_ins.pace(usual), name=f"{name} pace")
        self.saves = {
            save: Tick(typed, save, save in stand_ins.good_saves(usual), name=f"{name} {save}")
            for save in SAVES
        }

    @property
    def value(self) -> Class:
        name, hit_die, ranks = self.name.required, self.hit_die.value, self.ranks.value
        class_ = replace(self.saved, name=name, hit_die=hit_die, ranks=ranks)
        if self.pace.is_touched:
            class_ = replace(class_, pace=self.pace.value)
        if any(tick.is_touched for tick in self.saves.values()):
            good = tuple(save for save, tick in self.saves.items() if tick.value)
            class_ = replace(class_, good_saves=good)
        return class_

    def draw(self) -> h.Node:
        saves = h.div(".whole")[group("Good saves", list(self.saves.values()))]
        return [self.name, self.hit_die, self.ranks, self.pace, saves]


def beyond_starters(scene: Scene, kind: Kind) -> list[Found]:
    """The library's races or classes, without those that a form already lists."""
    starter = packs.starter("lionheart", kind)
    return [hit for hit in shelf.offered(scene, "lionheart", kind) if hit[0] is not starter]


class ClassChoice(Form):
    """One of the stand-in classes, one of `found` in the library, or any other."""

    def __init__(
        self, typed: Typed, saved: Class, name: str = "class", found: Sequence[Found] = ()
    ) -> None:
        options = {key: f"{key} (d{class_.hit_die})" for key, class_ in CLASSES.items()}
        self.entries = {self.key(*hit): hit for hit in found}
        options |= {self.key(pack, entry): f"{entry.name} ({pack.name})" for pack, entry in found}
        listed = saved.name if CLASSES.get(saved.name) == saved else _OTHER
        self.chosen = Select(
            typed, "Class", options | {_OTHER: "Another class…"}, listed, name=name
        )
        self.other = TypedClass(typed, saved, name)

    @staticmethod
    def key(pack: Pack, entry: Entry) -> str:
        return f"{pack.id}/{entry.name}"

    @property
    def is_typed(self) -> bool:
        return self.chosen.value == _OTHER

    @property
    def value(self) -> Class:
        if hit := self.entries.get(self.chosen.value):
            class_: Class = packs.copied(*hit)
            return class_
        return CLASSES.get(self.chosen.value) or self.other.value

    def draw(self) -> h.Node:
        return [self.chosen, self.is_typed and self.other]


class Career(Form):
    """A class and its levels for each of `saved`, and for as many more as are asked for."""

    def __init__(
        self, typed: Typed, saved: Sequence[tuple[Class, int]], found: Sequence[Found] = ()
    ) -> None:
        self.added = Hidden(typed, "classes added", 0)
        career = [*saved, *[(CLASSES["Fighter"], 1)] * self.added.value]
        self.rows = [
            (
                ClassChoice(typed, class_, f"class {n}", found),
                Number(typed, "Levels", levels, name=f"levels {n}"),
            )
            for n, (class_, levels) in enumerate(career)
        ]

    @property
    def value(self) -> list[tuple[Class, int]]:
        return [(class_.value, levels.or_zero) for class_, levels in self.rows]

    def draw(self) -> h.Node:
        more = button("Add a class", self.added.filled_with(self.added.value + 1), "plain", "plus")
        return [[grid(*fields) for fields in self.rows], row(more)]


class TypedRace(Form):
    def __init__(self, typed: Typed, character: Character) -> None:
        self.saved = saved = character.race or Race("New")
        self.name = Text(typed, "Race", character.race and saved.name, called="The race")
        self.changes = ScoreChanges(typed, ABILITIES, saved.changes)
        self.extra_hp = Stepper(typed, "Extra HP, once", saved.extra_hp, called="Extra HP")
        usual = replace(saved, name=self.name.value[:80] or saved.name)
        self.size = Select(typed, "Size", SIZES, stand_ins.size(usual))
        self.speed = Number(typed, "Speed", saved.speed, placeholder=str(stand_ins.speed(usual)))
        self.modifiers = Modifiers(typed, character, saved.modifiers)

    @property
    def value(self) -> Race:
        return replace(
            self.saved,
            name=self.name.required,
            changes=self.changes.value,
            extra_hp=self.extra_hp.or_zero,
            size=self.size.value if self.size.is_touched else self.saved.size,
            speed=self.speed.optional,
            modifiers=self.modifiers.value,
        )

    def draw(self) -> h.Node:
        return [self.name, self.changes, grid(self.extra_hp, self.size, self.speed), self.modifiers]
