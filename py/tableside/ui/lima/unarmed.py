"""Edit the dice and the skill of a strike with no weapon."""

import htpy as h

from tableside.lima import gear
from tableside.lima.character import BARE_HANDS, Character, Outcome

from ..runtime import Scene, Tap, Typed, character_dialog, move, on
from ..widgets import Form, Select, dialogs, stand_in
from .damage import Damage


class _Fists(Form):
    """Ask for the dice and the skill of a strike with no weapon."""

    def __init__(self, typed: Typed, character: Character) -> None:
        skills = {0: "No skill"} | {skill.key: skill.name for skill in character.skills}
        self.damage = Damage(typed, "Damage", character.unarmed)
        self.skill = Select(typed, "Skill", skills, character.unarmed.skill)

    def draw(self) -> h.Node:
        note = stand_in(f"LiMa gives no dice for a fist, so {BARE_HANDS.damage} is filled in.")
        return [self.damage, self.skill, note]


@character_dialog
def edit(character: Character, scene: Scene) -> h.Node:
    """Draw the form for an unarmed strike."""
    form = _Fists(scene.typed, character)
    return dialogs.frame(scene, "Unarmed strike", form, submit=("Save", on(save)))


@move
def save(character: Character, tap: Tap) -> Outcome:
    """Save the dice and the skill of an unarmed strike."""
    form = _Fists(tap.typed, character)
    return gear.set_unarmed(character, form.damage.read.written_damage, form.skill.value)
