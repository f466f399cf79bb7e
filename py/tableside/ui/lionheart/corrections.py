"""Correcting what a Lionheart sheet says."""

import htpy as h

from tableside.core.refusal import Refusal
from tableside.core.words import number
from tableside.lionheart import corrections, health, points, scores
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character, Outcome

from ..controls import dialog, move, on
from ..form import Form
from ..scene import Scene, Tap
from ..sheet import correcting
from ..widgets import button, dialogs, fields, panel, row
from . import choices


def section() -> h.Element:
    forms = {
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
                for name, form in forms.items()
            ]
        ),
        h.p(".hint")["The change and your reason go in the log."],
    )


@dialog
def pool_form(scene: Scene) -> h.Node:
    character, pool = scene.character(Character), scene.form["pool"]
    now = character.lp if pool == "LP" else scores.hp(character)
    return dialogs.frame(
        scene,
        f"Correct {pool}",
        fields.stepper(scene.form, f"Current {pool}", "value", number(now)),
        fields.text(scene.form, "Reason, for the log", "reason"),
        also=button("Correct the maximum", on(maximums_form), "plain"),
        submit=("Correct", on(correct_pool)),
    )


@move
def correct_pool(character: Character, tap: Tap) -> Outcome:
    pool = tap.form["pool"]
    rule = points.correct_lp if pool == "LP" else health.correct_hp
    return rule(character, tap.form.whole("value", pool), tap.form.reason())


@dialog
def scores_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    return correcting.frame(
        scene,
        "Correct scores",
        h.p(".hint")[
            "These are the scores before any race, advance or effect that the sheet adds."
        ],
        h.div(".scores")[
            [fields.number(form, ABILITY_NAMES[a], a, character.base[a]) for a in ABILITIES]
        ],
        fields.number(
            form, "Initial Intelligence", "initial", character.paper_int, placeholder="as above"
        ),
        attempt=lambda: _scores(character, form, ""),
        submit=on(correct_scores),
    )


def _scores(character: Character, form: Form, reason: str) -> Outcome:
    base = {ability: form.whole(ability, ABILITY_NAMES[ability]) for ability in ABILITIES}
    initial = form.optional("initial", "Initial Intelligence")
    return corrections.correct_scores(character, base, initial, reason)


@move
def correct_scores(character: Character, tap: Tap) -> Outcome:
    return _scores(character, tap.form, tap.form.reason())


@dialog
def race_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    return correcting.frame(
        scene,
        "Correct race",
        choices.race_fields(form, character.race),
        attempt=lambda: _race(character, form, ""),
        submit=on(correct_race),
    )


def _race(character: Character, form: Form, reason: str) -> Outcome:
    race = choices.read_race(form) if form.text("race") else None
    return corrections.correct_race(character, race, reason)


@move
def correct_race(character: Character, tap: Tap) -> Outcome:
    return _race(character, tap.form, tap.form.reason())


@dialog
def classes_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    return correcting.frame(
        scene,
        "Correct classes",
        h.p(".hint")["A class with 0 levels is removed."],
        choices.career_fields(form, corrections.career(character)),
        attempt=lambda: corrections.correct_classes(character, choices.read_career(form), ""),
        submit=on(correct_classes),
    )


@move
def correct_classes(character: Character, tap: Tap) -> Outcome:
    return corrections.correct_classes(character, choices.read_career(tap.form), tap.form.reason())


@dialog
def maximums_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    return correcting.frame(
        scene,
        "Correct maximums",
        fields.grid(
            fields.stepper(form, "Maximum HP", "hp", scores.hp_maximum(character).value),
            character.has_lp
            and fields.stepper(form, "Maximum LP", "lp", scores.lp_maximum(character).value),
        ),
        attempt=lambda: _maximums(character, form, ""),
        submit=on(correct_maximums),
    )


def _maximums(character: Character, form: Form, reason: str) -> Outcome:
    lp = form.whole("lp", "Maximum LP") if character.has_lp else 0
    return corrections.correct_maximums(character, form.whole("hp", "Maximum HP"), lp, reason)


@move
def correct_maximums(character: Character, tap: Tap) -> Outcome:
    return _maximums(character, tap.form, tap.form.reason())


@dialog
def level_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    if (taken := form.whole("level")) > character.level:
        raise Refusal("That level is no longer on the sheet.")
    level = character.levels[taken - 1]
    return correcting.frame(
        scene,
        f"Correct level {taken}",
        fields.stepper(form, f"The d{level.class_.hit_die} showed", "face", level.face),
        level.advance and fields.radios(form, "The advance", "advance", ABILITIES, level.advance),
        attempt=lambda: _level(character, form, ""),
        submit=on(correct_level),
    )


def _level(character: Character, form: Form, reason: str) -> Outcome:
    advance = form.choice("advance", ABILITIES) if form.get("advance") else None
    face = form.whole("face", "The hit die")
    return corrections.correct_level(character, form.whole("level"), face, advance, reason)


@move
def correct_level(character: Character, tap: Tap) -> Outcome:
    return _level(character, tap.form, tap.form.reason())
