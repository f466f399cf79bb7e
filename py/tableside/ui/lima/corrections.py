"""Correct what a LiMa sheet says."""

from typing import Literal

import htpy as h

from tableside.core.keyed import Reference
from tableside.lima import lessons, pools, purchases, stats
from tableside.lima.character import STAT_NAMES, Character, Outcome
from tableside.lima.damage import RESISTANCES

from ..parts.from_paper import correction_form
from ..runtime import Scene, Tap, Typed, character_dialog, move, on
from ..widgets import Stepper, Tick, grid, row

PoolName = Literal["HP", "PE"]
Points = Literal["stats", "resistances"]


class _Repaying(correction_form.Correction[Character]):
    """Ask whether a correction moves the SP of what it takes away or brings back."""

    def __init__(self, typed: Typed, character: Character) -> None:
        super().__init__(typed, character)
        self.repay = Tick(typed, "Return any SP paid, or take back any returned", default=True)

    def draw(self) -> h.Node:
        return any(line.bought or line.repaid for line in self.character.ledger) and row(self.repay)


class _Points(_Repaying):
    """Ask for the right stats or resistances."""

    def __init__(self, typed: Typed, character: Character, of: Points) -> None:
        super().__init__(typed, character)
        names = STAT_NAMES if of == "stats" else {kind: kind.capitalize() for kind in RESISTANCES}
        self.points = {
            t: Stepper(typed, name, stats.score(character, t).value) for t, name in names.items()
        }

    def corrected(self, reason: str) -> Outcome:
        points = {target: field.value for target, field in self.points.items()}
        return purchases.correct_points(self.character, points, reason, repay=self.repay.value)

    def draw(self) -> h.Node:
        return [grid(*self.points.values()), super().draw()]


@character_dialog
def points_form(character: Character, scene: Scene, of: Points) -> h.Node:
    """Draw the form that corrects the stats or the resistances."""
    form = _Points(scene.typed, character, of)
    return form.dialog(scene, f"Correct {of}", on(correct_points, of))


@move
def correct_points(character: Character, tap: Tap, of: Points) -> Outcome:
    """Correct the stats or the resistances."""
    return _Points(tap.typed, character, of).outcome()


class _Lesson(_Repaying):
    """Ask for the right level of a skill, spell or ability."""

    def __init__(self, typed: Typed, character: Character, lesson: Reference) -> None:
        super().__init__(typed, character)
        self.lesson = lessons.find(character, lesson)
        self.level = Stepper(typed, "Level", self.lesson.level, hint="Level 0 removes it.")

    def corrected(self, reason: str) -> Outcome:
        level, repay = self.level.value, self.repay.value
        return lessons.correct_level(self.character, self.lesson, level, reason, repay=repay)

    def draw(self) -> h.Node:
        return [self.level, super().draw()]


@character_dialog
def lesson_form(character: Character, scene: Scene, lesson: Reference) -> h.Node:
    """Draw the form that corrects or removes a skill, spell or ability."""
    form = _Lesson(scene.typed, character, lesson)
    return form.dialog(scene, f"Correct {form.lesson.name}", on(correct_lesson, lesson))


@move
def correct_lesson(character: Character, tap: Tap, lesson: Reference) -> Outcome:
    """Correct the level of a skill, spell or ability."""
    return _Lesson(tap.typed, character, lesson).outcome()


class _Pool(correction_form.Correction[Character]):
    """Ask for the right current HP or PE."""

    def __init__(self, typed: Typed, character: Character, pool: PoolName) -> None:
        super().__init__(typed, character)
        self.pool: PoolName = pool
        was = pools.hp(character) if pool == "HP" else pools.pe(character)
        self.now = Stepper(typed, f"Current {pool}", was, called=pool)

    def corrected(self, reason: str) -> Outcome:
        return pools.correct_pool(self.character, self.pool, self.now.value, reason)

    def draw(self) -> h.Node:
        return self.now


@character_dialog
def pool_form(character: Character, scene: Scene, pool: PoolName) -> h.Node:
    """Draw the form that corrects current HP or PE."""
    form = _Pool(scene.typed, character, pool)
    return form.dialog(scene, f"Correct {pool}", on(correct_pool, pool))


@move
def correct_pool(character: Character, tap: Tap, pool: PoolName) -> Outcome:
    """Correct current HP or PE."""
    return _Pool(tap.typed, character, pool).outcome()
