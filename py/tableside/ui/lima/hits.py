"""Take a hit, with each reduction shown before it is applied."""

import htpy as h

from tableside.core.words import number, signed
from tableside.lima import pools
from tableside.lima.character import Character, Outcome
from tableside.lima.damage import TYPES, damage_taken

from ..runtime import Scene, Tap, Typed, character_dialog, move, on
from ..widgets import Form, Stepper, Tick, dialogs, pads, row


class _HitForm(Form):
    """Ask for a hit's damage by type, and what a parry takes off."""

    def __init__(self, typed: Typed, character: Character) -> None:
        self.character = character
        self.pad = pads.HitPad(typed, TYPES)
        self.parried = Stepper(
            typed,
            "A parry takes off",
            0,
            called="The parry",
            hint="Stand-in: type what the DM allows.",
        )
        self.unreduced = Tick(typed, "Ignore defenses")

    def taken(self, amounts: dict[str, int]) -> Outcome:
        """Apply the hit to the character."""
        if self.unreduced.value and amounts:
            return pools.lose_hp(self.character, sum(amounts.values()))
        return pools.take_hit(self.character, amounts, self.parried.or_zero)

    def draw(self) -> h.Node:
        preview = dialogs.preview(lambda: _steps(self))
        return h.div(".columns")[self.pad, h.div[self.parried, row(self.unreduced), preview]]


@character_dialog
def hit_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for a hit."""
    return dialogs.frame(
        scene,
        f"{character.name} is hit",
        _HitForm(scene.typed, character),
        submit=("Apply", on(take_hit)),
        style="wide",
    )


def _steps(form: _HitForm) -> h.Node:
    """Draw how the damage is lessened, and the HP that it leaves."""
    character, amounts = form.character, form.pad.hit().amounts
    after = form.taken(amounts).character
    if form.unreduced.value:
        hit = damage_taken(amounts)
    else:
        hit = pools.reduce_hit(character, amounts, form.parried.or_zero)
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
    """Take the hit that is entered."""
    form = _HitForm(tap.typed, character)
    amounts, working = form.pad.hit(tap.dice)
    return form.taken(amounts).also(working)
