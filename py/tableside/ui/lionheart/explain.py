"""Where each number on a Lionheart sheet comes from."""

import htpy as h

from tableside.core.words import number, signed
from tableside.lionheart import health, points, scores
from tableside.lionheart.character import ABILITIES, ABILITY_NAMES, Character, Outcome

from ..controls import dialog, move, on
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, numbers, stand_in


@dialog
def ability(scene: Scene) -> h.Node:
    character, name = scene.character(Character), scene.form.choice("ability", ABILITIES)
    return numbers.explanation(
        scene,
        f"{ABILITY_NAMES[name]} ({name})",
        "changes",
        numbers.breakdown(scores.score(character, name)),
        stand_in(
            "The modifier is (score − 10) ÷ 2, rounded down: "
            f"{signed(scores.modifier(character, name))}."
        ),
    )


@dialog
def hp(scene: Scene) -> h.Node:
    character = scene.character(Character)
    return numbers.explanation(
        scene,
        "Hit points (HP)",
        "dying",
        numbers.breakdown(scores.hp_maximum(character)._replace(working="Maximum")),
        h.p[f"Less {character.damage} damage: {health.state_of(character)}."],
        stand_in(
            f"Disabled at 0, dying below 0, dead at {number(health.death_threshold(character))}."
        ),
        also=button("Correct by hand", on(correction, pool="HP"), "", "pencil"),
    )


@dialog
def lp(scene: Scene) -> h.Node:
    character = scene.character(Character)
    maximum = scores.lp_maximum(character)
    regain = points.daily_regain(maximum.value, character.alignment)
    return numbers.explanation(
        scene,
        "Lionheart points (LP)",
        "lionheart-points",
        numbers.breakdown(maximum._replace(working="Maximum")),
        h.p[
            f"{character.lp} are left. Being {character.alignment}, {character.name} regains up "
            f"to {regain} each morning."
        ],
        also=button("Correct by hand", on(correction, pool="LP"), "", "pencil"),
    )


@dialog
def ranks(scene: Scene) -> h.Node:
    return numbers.explanation(
        scene,
        "Skill ranks",
        "levels",
        numbers.breakdown(scores.skill_ranks(scene.character(Character))),
        stand_in("Each level gives its class’s ranks plus the Intelligence modifier, at least 1."),
    )


@dialog
def languages(scene: Scene) -> h.Node:
    return numbers.explanation(
        scene,
        "Extra languages",
        "lionheart-creation",
        numbers.breakdown(scores.extra_languages(scene.character(Character))),
        stand_in("One for each point of the modifier. Later changes to Intelligence never count."),
    )


@dialog
def correction(scene: Scene) -> h.Node:
    character, pool = scene.character(Character), scene.form["pool"]
    now = character.lp if pool == "LP" else scores.hp(character)
    return dialogs.frame(
        scene,
        f"Correct {pool}",
        fields.stepper(scene.form, f"Current {pool}", "value", number(now)),
        fields.text(scene.form, "Reason, for the log", "reason"),
        submit=("Correct", on(correct)),
    )


@move
def correct(character: Character, tap: Tap) -> Outcome:
    pool = tap.form["pool"]
    rule = points.correct_lp if pool == "LP" else health.correct_hp
    return rule(
        character, tap.form.whole("value", pool), tap.form.required("reason", "The reason")[:300]
    )
