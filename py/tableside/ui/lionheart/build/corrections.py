"""Correct what a Lionheart sheet says."""

from typing import Literal

import htpy as h

from tableside.core.refusal import Refusal
from tableside.lionheart import corrections, points, scores
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character, Outcome
from tableside.lionheart.sheet import health

from ...parts.from_paper import correction_form
from ...parts.library import keep_entry, shelf
from ...runtime import Scene, Tap, Typed, character_dialog, move, on
from ...widgets import Number, Radios, Stepper, button, grid, panel, row
from . import forms


def section(character: Character) -> h.Element:
    """Draw the buttons that open each correction."""
    openers = {
        "Scores": scores_form,
        "Race": race_form,
        "Classes": classes_form,
        "Maximums": maximums_form,
    }
    return panel(
        "Correct a mistake",
        row(
            [
                button(name, on(form), "", "pencil", before="Correct ")
                for name, form in openers.items()
                if form is not classes_form or not character.chapter_only
            ]
        ),
        h.p(".hint")["The change and your reason go in the log."],
    )


class _Pool(correction_form.Correction[Character]):
    """Ask for the right current HP or LP."""

    def __init__(self, typed: Typed, character: Character, pool: Literal["HP", "LP"]) -> None:
        super().__init__(typed, character)
        self.rule = points.correct_lp if pool == "LP" else health.correct_hp
        self.was = character.lp if pool == "LP" else scores.hp(character)
        self.now = Stepper(typed, f"Current {pool}", self.was, called=pool)

    def corrected(self, reason: str) -> Outcome:
        if self.now.value == self.was and not self.character.dead:
            raise Refusal("Change what is wrong first.")
        return self.rule(self.character, self.now.value, reason)

    def draw(self) -> h.Node:
        return self.now


@character_dialog
def pool_form(character: Character, scene: Scene, pool: Literal["HP", "LP"]) -> h.Node:
    """Draw the form that corrects current HP or LP."""
    form = _Pool(scene.typed, character, pool)
    return form.dialog(
        scene,
        f"Correct {pool}",
        on(correct_pool, pool),
        button("Correct the maximum", on(maximums_form), "plain"),
    )


@move
def correct_pool(character: Character, tap: Tap, pool: Literal["HP", "LP"]) -> Outcome:
    """Correct current HP or LP."""
    return _Pool(tap.typed, character, pool).outcome()


class _Scores(correction_form.Correction[Character]):
    """Ask for the right scores."""

    def __init__(self, typed: Typed, character: Character) -> None:
        super().__init__(typed, character)
        self.scores = {
            a: Number(typed, ABILITY_NAMES[a], scores.score(character, a).value) for a in ABILITIES
        }
        self.initial = Number(
            typed, "Initial Intelligence", character.paper_int, placeholder="as above"
        )

    def corrected(self, reason: str) -> Outcome:
        shown = {ability: field.value for ability, field in self.scores.items()}
        return corrections.correct_scores(self.character, shown, self.initial.optional, reason)

    def draw(self) -> h.Node:
        return [h.div(".scores")[list(self.scores.values())], self.initial]


@character_dialog
def scores_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form that corrects the scores."""
    form = _Scores(scene.typed, character)
    return form.dialog(scene, "Correct scores", on(correct_scores))


@move
def correct_scores(character: Character, tap: Tap) -> Outcome:
    """Correct the scores."""
    return _Scores(tap.typed, character).outcome()


class _Race(correction_form.Correction[Character]):
    """Ask for the right race, or for a first one."""

    def __init__(self, scene: Scene, character: Character) -> None:
        super().__init__(scene.typed, character)
        self.race = forms.race_form(scene, character)
        self.picks: h.Node = None
        self.keeping: h.Node = None
        if character.race is None:
            self.reason = None

    def corrected(self, reason: str) -> Outcome:
        if self.character.race is None:
            return corrections.take_race(self.character, self.race.value)
        race = None if self.race.name.is_blank else self.race.value
        return corrections.correct_race(self.character, race, reason)

    def draw(self) -> h.Node:
        return [self.picks, self.race, self.keeping]


@character_dialog
def race_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form that corrects the race, or chooses a first one."""
    form = _Race(scene, character)
    form.picks = shelf.picker(
        scene,
        shelf.offered(scene, "lionheart", "race"),
        lambda pack, entry: shelf.pick(pack, entry, form.race.name.filled_with(entry.name)),
    )
    form.keeping = keep_entry.row(scene, "race", 0, form.race.saved.origin)
    title = "Correct race" if form.character.race else "Choose a race"
    return form.dialog(scene, title, on(correct_race))


@move
def correct_race(character: Character, tap: Tap) -> Outcome:
    """Correct the race, or take a first one."""
    form = _Race(tap, character)
    return form.outcome()


class _Classes(correction_form.Correction[Character]):
    """Ask for the right classes, and the levels in each."""

    def __init__(self, scene: Scene, character: Character) -> None:
        super().__init__(scene.typed, character)
        found = forms.own_entries(scene, "class")
        self.career = forms.Career(scene.typed, corrections.career(character), found)

    def corrected(self, reason: str) -> Outcome:
        return corrections.correct_classes(self.character, self.career.value, reason)

    def draw(self) -> h.Node:
        return [h.p(".hint")["A class with 0 levels is removed."], self.career]


@character_dialog
def classes_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form that corrects the classes."""
    form = _Classes(scene, character)
    return form.dialog(scene, "Correct classes", on(correct_classes))


@move
def correct_classes(character: Character, tap: Tap) -> Outcome:
    """Correct the classes and their levels."""
    return _Classes(tap, character).outcome()


class _Maximums(correction_form.Correction[Character]):
    """Ask for the right maximum HP and LP."""

    def __init__(self, typed: Typed, character: Character) -> None:
        super().__init__(typed, character)
        self.hp = Stepper(typed, "Maximum HP", scores.hp_maximum(character).value)
        self.lp = Stepper(typed, "Maximum LP", scores.lp_maximum(character).value)

    def corrected(self, reason: str) -> Outcome:
        return corrections.correct_maximums(self.character, self.hp.value, self.lp.value, reason)

    def draw(self) -> h.Node:
        return grid(self.hp, self.character.has_lp and self.lp)


@character_dialog
def maximums_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form that corrects maximum HP and LP."""
    form = _Maximums(scene.typed, character)
    return form.dialog(scene, "Correct maximums", on(correct_maximums))


@move
def correct_maximums(character: Character, tap: Tap) -> Outcome:
    """Correct maximum HP and LP."""
    return _Maximums(tap.typed, character).outcome()


class _Level(correction_form.Correction[Character]):
    """Ask for one level's right hit die and advance."""

    def __init__(self, typed: Typed, character: Character, number: int) -> None:
        super().__init__(typed, character)
        if number > character.level:
            raise Refusal("That level is no longer on the sheet.")
        self.number, level = number, character.levels[number - 1]
        self.face = Stepper(typed, f"The d{level.hit_die} showed", level.face, called="The hit die")
        self.advance = (
            Radios(typed, "The advance", ABILITIES, level.advance) if level.advance else None
        )

    def corrected(self, reason: str) -> Outcome:
        advance = self.advance.value if self.advance else None
        return corrections.correct_level(
            self.character, self.number, self.face.value, advance, reason
        )

    def draw(self) -> h.Node:
        return [self.face, self.advance]


@character_dialog
def level_form(character: Character, scene: Scene, level: int) -> h.Node:
    """Draw the form that corrects one level."""
    form = _Level(scene.typed, character, level)
    return form.dialog(scene, f"Correct level {level}", on(correct_level, level))


@move
def correct_level(character: Character, tap: Tap, level: int) -> Outcome:
    """Correct one level's hit die and advance."""
    return _Level(tap.typed, character, level).outcome()
