"""Taking a hit, with each reduction shown before it is applied."""

import htpy as h

from tableside.core.words import number, signed
from tableside.lima import pools
from tableside.lima.character import Character, Outcome
from tableside.lima.damage import TYPES, damage_taken

from ..controls import dialog, move, on
from ..form import Form
from ..scene import Scene, Tap
from ..widgets import dialogs, fields, pads, row


@dialog
def hit_form(scene: Scene) -> h.Node:
    character, form = scene.character(Character), scene.form
    pad = pads.hit_pad(form, TYPES)
    parry = fields.stepper(
        form, "A parry takes off", "parried", 0, hint="Stand-in: type what the DM allows."
    )
    ignore = row(fields.tick(form, "Ignore defenses", "unreduced"))
    preview = dialogs.preview(lambda: _steps(character, form))
    return dialogs.frame(
        scene,
        f"{character.name} is hit",
        h.div(".columns")[pad, h.div[preview, parry, ignore]],
        submit=("Apply", on(take_hit)),
        style="wide",
    )


def _steps(character: Character, form: Form) -> h.Node:
    amounts = pads.hit(form).amounts
    after = _taken(character, form, amounts).character
    if form.flag("unreduced"):
        hit = damage_taken(amounts)
    else:
        hit = pools.reduce_hit(character, amounts, form.or_zero("parried", "The parry"))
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


def _taken(character: Character, form: Form, amounts: dict[str, int]) -> Outcome:
    if form.flag("unreduced") and amounts:
        return pools.lose_hp(character, sum(amounts.values()))
    return pools.take_hit(character, amounts, form.or_zero("parried", "The parry"))


@move
def take_hit(character: Character, tap: Tap) -> Outcome:
    amounts, working = pads.hit(tap.form, tap.dice)
    return _taken(character, tap.form, amounts).also(working)
