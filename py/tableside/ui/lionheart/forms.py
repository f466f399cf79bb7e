"""Fields that several Lionheart forms share."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Ability, Character, Class, Race
from tableside.lionheart.stand_ins import CLASSES

from ..parts import paper
from ..parts.modifiers import Modifiers, ScoreChanges
from ..runtime import Typed
from ..widgets import Form, Hidden, Number, Select, Stepper, Text, button, grid, parsing, row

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

    @property
    def value(self) -> Class:
        name, hit_die, ranks = self.name.required, self.hit_die.value, self.ranks.value
        return replace(self.saved, name=name, hit_die=hit_die, ranks=ranks)

    def draw(self) -> h.Node:
        return [self.name, self.hit_die, self.ranks]


class ClassChoice(Form):
    """One of the stand-in classes, or any other."""

    def __init__(self, typed: Typed, saved: Class, name: str = "class") -> None:
        options = {key: f"{key} (d{class_.hit_die})" for key, class_ in CLASSES.items()}
        listed = saved.name if CLASSES.get(saved.name) == saved else _OTHER
        self.chosen = Select(
            typed, "Class", options | {_OTHER: "Another class…"}, listed, name=name
        )
        self.other = TypedClass(typed, saved, name)

    @property
    def value(self) -> Class:
        return CLASSES.get(self.chosen.value) or self.other.value

    def draw(self) -> h.Node:
        return [self.chosen, self.chosen.value == _OTHER and self.other]


class Career(Form):
    """A class and its levels for each of `saved`, and for as many more as are asked for."""

    def __init__(self, typed: Typed, saved: Sequence[tuple[Class, int]]) -> None:
        self.added = Hidden(typed, "classes added", 0)
        career = [*saved, *[(CLASSES["Fighter"], 1)] * self.added.value]
        self.rows = [
            (
                ClassChoice(typed, class_, f"class {n}"),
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
        self.modifiers = Modifiers(typed, character, saved.modifiers)

    @property
    def value(self) -> Race:
        return replace(
            self.saved,
            name=self.name.required,
            changes=self.changes.value,
            extra_hp=self.extra_hp.or_zero,
            modifiers=self.modifiers.value,
        )

    def draw(self) -> h.Node:
        return [self.name, self.changes, self.extra_hp, self.modifiers]
