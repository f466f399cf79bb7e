"""Taking a hit, with each reduction shown before it is applied."""

import htpy as h

from tableside.core.words import number, signed
from tableside.lima import pools
from tableside.lima.character import Character, Outcome
from tableside.lima.damage import TYPES

from ..controls import dialog, move, on
from ..form import Form
from ..scene import Scene, Tap
from ..widgets import button, dialogs, fields, pads


@dialog
def hit_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    pad = pads.hit_pad(form, TYPES)
    parry = fields.stepper(
        form, "A parry takes off", "parried", 0, hint="Stand-in: type what the DM allows."
    )
    return dialogs.frame(
        scene,
        f"{character.name} is hit",
        h.div(".columns")[pad, h.div[dialogs.preview(lambda: _steps(character, form)), parry]],
        also=button("Ignore defenses", on(lose_hp), "plain"),
        submit=("Apply", on(take_hit)),
        style="wide",
    )


def _steps(character: Character, form: Form) -> h.Node:
    amounts, parried = pads.hit_amounts(form), form.or_zero("parried", "The parry")
    after = pools.take_hit(character, amounts, parried).character
    hit = pools.reduce_hit(character, amounts, parried)
    steps = [
        h.li[
            h.span[
                [
                    h.span[
                        part.label,
                        " ",
                        h.b[signed(part.amount) if index else number(part.amount)],
                        part.note and f" {part.note}",
                    ]
                    for index, part in enumerate(step.parts)
                    if index == 0 or part.amount
                ]
            ],
            h.b[number(step.value)],
        ]
        for step in hit.steps.values()
    ]
    return [
        h.ul(".reductions")[steps],
        h.p(".taken")[
            h.strong(".total")[hit.value],
            f" taken: from {number(pools.hp(character))} to {pools.state_of(after)}",
        ],
    ]


@move
def take_hit(character: Character, tap: Tap) -> Outcome:
    return pools.take_hit(
        character, pads.hit_amounts(tap.form), tap.form.or_zero("parried", "The parry")
    )


@move
def lose_hp(character: Character, tap: Tap) -> Outcome:
    return pools.lose_hp(character, sum(pads.hit_amounts(tap.form).values()))
