"""Take a hit, with each reduction shown before it is applied."""

import htpy as h

from tableside.core.words import number
from tableside.lima import pools
from tableside.lima.character import Character, Outcome
from tableside.lima.damage import TYPES, damage_taken

from ..runtime import Scene, Tap, Typed, character_dialog, move, on
from ..widgets import Form, Stepper, Tick, dialogs, pads, row


class _HitForm(Form):
    """Ask for a hit's damage by type, and what a parry takes off."""

    def __init__(self, typed: Typed, character: Character, key: int | None = None) -> None:
        self.character = character
        self.pad = pads.HitPad(typed, TYPES, key)
        self.parried = Stepper(
            typed,
            "A parry takes off",
            0,
            called="The parry",
            hint="Stand-in: what the DM allows, off physical damage.",
        )
        self.unreduced = Tick(typed, "Ignore defenses")

    def taken(self, amounts: dict[str, int]) -> Outcome:
        """Apply the hit to the character."""
        if self.unreduced.value and amounts:
            return pools.lose_hp(self.character, sum(amounts.values()))
        return pools.take_hit(self.character, amounts, self.parried.or_zero)

    def draw(self) -> h.Node:
        return [
            row(self.unreduced, not self.unreduced.value and self.parried),
            dialogs.preview(lambda: _steps(self)),
        ]


@character_dialog
def hit_form(character: Character, scene: Scene) -> h.Node:
    """Draw the form for a hit."""
    form, state = _HitForm(scene.typed, character), pools.state_of(character)
    return form.pad.dialog(scene, character.name, state, form, lambda key: on(take_hit, key))


def _steps(form: _HitForm) -> h.Node:
    """Draw how the damage is lessened, and the HP that it leaves."""
    character, amounts = form.character, form.pad.hit().amounts
    if not amounts:
        return f"{form.pad.hint} Enter the whole damage, before defenses."
    after = form.taken(amounts).character
    if form.unreduced.value:
        hit = damage_taken(amounts)
    else:
        hit = pools.reduce_hit(character, amounts, form.parried.or_zero)
    return pads.reductions(hit, f": from {number(pools.hp(character))} to {pools.state_of(after)}")


@move
def take_hit(character: Character, tap: Tap, key: int | None) -> Outcome:
    """Take the hit that is tapped or typed."""
    form = _HitForm(tap.typed, character, key)
    amounts, working = form.pad.hit(tap.dice)
    return form.taken(amounts).also(working)
