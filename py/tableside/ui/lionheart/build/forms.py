"""Ask for scores, classes and races, in the fields that several Lionheart forms share."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from tableside.core import keyed
from tableside.core.effects import written
from tableside.core.game import Kind
from tableside.core.modifiers import changes_in, from_changes
from tableside.core.words import folded
from tableside.library.pack import Entry, Pack
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character, Class, Race
from tableside.lionheart.facts.class_table import ClassRules
from tableside.lionheart.facts.spellbook import CASTING_ABILITIES, STYLES, CastingAbility
from tableside.lionheart.facts.terms import PACES, SAVES, SIZES, Ability
from tableside.lionheart.stand_ins import basics
from tableside.lionheart.stand_ins.basics import CLASSES
from tableside.storage import packs

from ...parts.from_paper import questions
from ...parts.library import shelf
from ...parts.library.shelf import Found
from ...parts.sheet.modifiers import ScoresAndModifiers, split_plain
from ...runtime import Scene, Typed
from ...widgets import (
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
    row,
    typed_numbers,
)
from .. import class_suggestions

_OTHER = "another class"
_HP = "maximum HP"
_CASTS_BY: dict[CastingAbility | None, str] = {None: "No spells"}
_CASTS_BY |= {ability: ABILITY_NAMES[ability] for ability in CASTING_ABILITIES}


def describe(class_: Class) -> str:
    """Describe a class, as in "d8, 4 ranks"."""
    return f"d{class_.hit_die}, {class_.ranks} ranks"


def score_fields(typed: Typed) -> questions.Scores[Ability]:
    """Return a field for each of the six scores."""
    return questions.Scores(typed, {ability: ABILITY_NAMES[ability] for ability in ABILITIES}, 10)


class _Sides(Number):
    """Ask for a die's sides, typed as 8, d8 or 1d8."""

    @property
    def optional(self) -> int | None:
        return typed_numbers.whole(
            self.text.strip().lower().removeprefix("1d").removeprefix("d"), self.called
        )


class TypedClass(Form):
    """Ask for a class's name and figures."""

    def __init__(self, typed: Typed, saved: Class, name: str = "class") -> None:
        self.name = Text(
            typed, "Class name", saved.name, name=f"{name} name", called="The class name"
        )
        is_renamed = folded(self.name.value) != folded(saved.name)
        known = keyed.named(CLASSES.values(), self.name.value) if is_renamed else None
        is_own = not known and saved not in (*CLASSES.values(), basics.UNCLASSED)
        if known or (is_renamed and not is_own):  # a stand-in's saves and spells go with its name
            saved = (known and class_suggestions.starter_classes()[known.name]) or Class(
                saved.name, saved.hit_die, saved.ranks
            )
        self.saved = saved
        self.hit_die = _Sides(
            typed, "Hit die sides", saved.hit_die, name=f"{name} die", called="The hit die"
        )
        self.ranks = Number(typed, "Skill ranks a level", saved.ranks, name=f"{name} ranks")
        by_die = basics.usual_pace(self.hit_die.so_far or saved.hit_die)
        pace = saved.pace if is_own or saved in CLASSES.values() else by_die
        self.pace = Select(typed, "Base attack", PACES, pace, name=f"{name} pace")
        models = {"": "As they are" if saved.rules else "No class"} | {n: n for n in CLASSES}
        self.model = Select(typed, "Skills, slots and features of", models, name=f"{name} like")
        like = self._model or saved
        self.casts_by = Select(typed, "Casts by", _CASTS_BY, like.casts_by, name=f"{name} casts")
        self.style = Select(typed, "Spells are", STYLES, like.style, name=f"{name} style")
        self.saves = {
            save: Tick(typed, save, save in saved.good_saves, name=f"{name} {save}")
            for save in SAVES
        }

    @property
    def value(self) -> Class:
        """Return the class that is entered."""
        return replace(
            self.saved,
            name=self.name.required,
            hit_die=self.hit_die.value,
            ranks=self.ranks.value,
            pace=self.pace.value,
            good_saves=tuple(save for save, tick in self.saves.items() if tick.value),
            casts_by=self.casts_by.value,
            style=self.style.value,
            rules=self._rules,
        )

    @property
    def _model(self) -> Class | None:
        return class_suggestions.starter_classes()[self.model.value] if self.model.value else None

    @property
    def _rules(self) -> ClassRules | None:
        if not (model := self._model) or not model.rules:
            return self.saved.rules
        return replace(model.rules, about="", spell_list=model.rules.spell_list or model.name)

    def draw(self) -> h.Node:
        saves = h.div(".whole")[group("Good saves", list(self.saves.values()))]
        magic = [self.casts_by, bool(self.casts_by.value) and self.style]
        return [self.name, self.hit_die, self.ranks, self.pace, self.model, magic, saves]


def own_entries(scene: Scene, kind: Kind) -> list[Found]:
    """Return the library's races or classes, without those that a form already lists."""
    return [*packs.own(scene.store, "lionheart", kind)]


class ClassChoice(Form):
    """Ask for one of the stand-in classes, one of `found` in the library, or any other."""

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
        """Return the value by which the list offers one of the library's classes."""
        return f"{pack.id}/{entry.name}"

    @property
    def is_typed(self) -> bool:
        """Tell whether the class is typed in, and not picked."""
        return self.chosen.value == _OTHER

    @property
    def value(self) -> Class:
        """Return the class that is picked or typed."""
        if hit := self.entries.get(self.chosen.value):
            class_: Class = packs.copied(*hit)
            return class_
        return class_suggestions.starter_classes().get(self.chosen.value) or self.other.value

    def draw(self) -> h.Node:
        return [self.chosen, self.is_typed and self.other]


class Career(Form):
    """Ask for a class and its levels for each of `saved`, and for as many more as are added."""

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
        """Return each class, with its levels."""
        return [(class_.value, levels.or_zero) for class_, levels in self.rows]

    def draw(self) -> h.Node:
        more = button("Add a class", self.added.filled_with(self.added.value + 1), "plain", "plus")
        return [[grid(*fields) for fields in self.rows], row(more)]


class TypedRace(Form):
    """Ask for a race's name and figures."""

    def __init__(self, typed: Typed, character: Character, model: Race | None = None) -> None:
        self.saved = saved = model or character.race or Race("New")
        self.name = Text(typed, "Race", character.race and character.race.name, called="The race")
        hardy, rest = split_plain(saved.modifiers, [_HP], "")
        self.modifiers = ScoresAndModifiers(typed, character, rest, "racial")
        self.extra_hp = Stepper(typed, "Extra HP, once", hardy.get(_HP, 0), called="Extra HP")
        self.size = Select(typed, "Size", SIZES, saved.size)
        self.speed = Number(typed, "Speed", saved.speed)
        self.slowed = Tick(typed, "Heavier armour slows them", saved.slowed_by_armour)

    @property
    def value(self) -> Race:
        """Return the race that is entered."""
        return replace(
            self.saved,
            name=self.name.required,
            modifiers=(*self.modifiers.value, *from_changes({_HP: self.extra_hp.or_zero})),
            size=self.size.value,
            speed=self.speed.value,
            slowed_by_armour=self.slowed.value,
        )

    def draw(self) -> h.Node:
        build = [grid(self.extra_hp, self.size, self.speed), row(self.slowed)]
        return [self.name, self.modifiers.scores, build, self.modifiers.others]


def race_form(scene: Scene, character: Character) -> TypedRace:
    """Return the form for a race. Typing the name of another in the library fills it in."""
    model = shelf.start(scene, character, "race", field="Race").thing
    is_theirs = model and character.race and folded(model.name) == folded(character.race.name)
    return TypedRace(scene.typed, character, None if is_theirs else model)


def adjustments(race: Race) -> str:
    """Write what a race does to the scores."""
    return written(changes_in(race.modifiers, ABILITIES))
