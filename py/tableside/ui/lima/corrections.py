"""Correcting what a LiMa sheet says."""

from typing import Literal

import htpy as h

from tableside.core.words import number
from tableside.lima import buying, learning, pools
from tableside.lima.character import STAT_NAMES, STATS, Character, Outcome
from tableside.lima.damage import RESISTANCES

from ..controls import dialog, move, on
from ..form import Form
from ..scene import Scene, Tap
from ..sheet import correcting
from ..widgets import fields, row

_POOLS: tuple[Literal["HP", "PE"], ...] = ("HP", "PE")


def _repay(character: Character, form: Form) -> h.Node:
    paid = any(line.bought for line in character.ledger)
    return paid and row(fields.tick(form, "Return any SP paid for what goes", "repay", True))


def _names(form: Form) -> dict[str, str]:
    if form["of"] == "stats":
        return {stat: STAT_NAMES[stat] for stat in STATS}
    return {kind: kind.capitalize() for kind in RESISTANCES}


@dialog
def points_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    steppers = [
        fields.stepper(form, name, target, buying.bought(character, target))
        for target, name in _names(form).items()
    ]
    return correcting.frame(
        scene,
        f"Correct {form['of']}",
        h.p(".hint")["These are the points before race and effects. Maximums follow from them."],
        fields.grid(steppers),
        _repay(character, form),
        attempt=lambda: _points(character, form, ""),
        submit=on(correct_points),
    )


def _points(character: Character, form: Form, reason: str) -> Outcome:
    points = {target: form.whole(target, name) for target, name in _names(form).items()}
    return buying.correct_points(character, points, reason, repay=form.flag("repay"))


@move
def correct_points(character: Character, tap: Tap) -> Outcome:
    return _points(character, tap.form, tap.form.reason())


@dialog
def lesson_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    lesson = learning.find(character, form["lesson"])
    return correcting.frame(
        scene,
        f"Correct {lesson.name}",
        fields.stepper(form, "Level", "level", lesson.level, hint="Level 0 removes it."),
        _repay(character, form),
        attempt=lambda: _lesson(character, form, ""),
        submit=on(correct_lesson),
    )


def _lesson(character: Character, form: Form, reason: str) -> Outcome:
    lesson, level = learning.find(character, form["lesson"]), form.whole("level")
    return learning.correct_level(character, lesson, level, reason, repay=form.flag("repay"))


@move
def correct_lesson(character: Character, tap: Tap) -> Outcome:
    return _lesson(character, tap.form, tap.form.reason())


@dialog
def pool_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    pool = form.choice("pool", _POOLS)
    now = pools.hp(character) if pool == "HP" else pools.pe(character)
    return correcting.frame(
        scene,
        f"Correct {pool}",
        fields.stepper(form, f"Current {pool}", "value", number(now)),
        attempt=lambda: _pool(character, form, ""),
        submit=on(correct_pool),
    )


def _pool(character: Character, form: Form, reason: str) -> Outcome:
    pool = form.choice("pool", _POOLS)
    return pools.correct_pool(character, pool, form.whole("value", pool), reason)


@move
def correct_pool(character: Character, tap: Tap) -> Outcome:
    return _pool(character, tap.form, tap.form.reason())
