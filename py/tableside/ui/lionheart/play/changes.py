"""Show and edit changes to scores, which are all that the chapter knows of effects."""

from collections.abc import Mapping

import htpy as h

from tableside.core import effects as rules
from tableside.core.modifiers import changes_in
from tableside.core.refusal import Refusal
from tableside.core.words import signed
from tableside.lionheart import stacking_rules
from tableside.lionheart.character import ABILITIES, Character, Outcome
from tableside.storage.documents import TABLE
from tableside.table import battle

from ...parts.sheet import effect_forms, effects
from ...runtime import Scene, Tap, character_dialog, move, on
from ...widgets import button, dialogs, grid, remove_button


def section(character: Character) -> h.Element:
    """Draw a chip for each change.

    An effect from the full sheet or the GM shows too while it is on, as it can move a roll.
    """
    chips = [
        button(effect.name, on(edit, effect.key), note=_words(changes), pressed=effect.active)
        for effect in rules.switches(character)
        if (changes := changes_in(effect.modifiers, ABILITIES)) or effect.active
    ]
    return h.div(class_="row changes")[chips, button("Change a score", on(edit), "plain", "plus")]


def _words(changes: Mapping[str, int]) -> str:
    """Write some changes, and say if they are capped."""
    is_capped = any(amount > stacking_rules.CAP for amount in changes.values())
    return rules.written(changes) + (
        f", capped at {signed(stacking_rules.CAP)}" if is_capped else ""
    )


@character_dialog
def edit(character: Character, scene: Scene, key: int = 0) -> h.Node:
    """Draw the form for a change, or with no `key` for a new one."""
    form = effect_forms.EffectForm(scene.typed, character, key)
    return dialogs.frame(
        scene,
        form.saved.name if key else "Change a score",
        grid(form.name, form.kind),
        form.modifiers.scores,
        form.duration,
        also=bool(key)
        and [
            remove_button(on(effects.remove, key)),
            button("Switch off" if form.saved.active else "Switch on", on(effects.switch, key)),
        ],
        submit=("Save" if key else "Add", on(save, key)),
    )


@move
def save(character: Character, tap: Tap, key: int) -> Outcome:
    """Save the change that is entered."""
    effect = effect_forms.EffectForm(tap.typed, character, key).effect()
    if not (key or effect.modifiers):
        raise Refusal("Raise or lower a score first.")
    return battle.put_effect(tap.store.read(TABLE), character, effect)
