"""A healing spell, and whom it heals."""

import htpy as h

from tableside.core.character import Character
from tableside.core.game import game_of
from tableside.core.refusal import why_not
from tableside.table import areas

from ...runtime import Scene, Tap, action, dialog, on
from ...widgets import Form, Tick, dialogs, group
from .areas import spell_of


class _Patients(Form):
    """Those who can be healed. The worst hurt of the caster's side is ticked."""

    def __init__(self, scene: Scene) -> None:
        is_enemy = scene.character(Character).role == "enemy"

        def is_foe(character: Character) -> bool:
            return (character.role == "enemy") != is_enemy

        hurt = [c for c in scene.store.party().seated if not why_not(game_of(c).heal, c, 1)]
        hurt.sort(key=lambda c: (is_foe(c), -c.damage))
        self.ticks = {
            c.id: Tick(
                scene.typed,
                f"{c.name} ({game_of(c).vitals(c)})",
                c is hurt[0] and not is_foe(c),
                name=f"heal {c.id}",
            )
            for c in hurt
        }
        self.ids = [id for id, tick in self.ticks.items() if tick.value]

    def draw(self) -> h.Node:
        if not self.ticks:
            return h.p["No one at the table needs healing."]
        return group("Who", [*self.ticks.values()])


@dialog
def heal_form(scene: Scene, key: int) -> h.Node:
    spell = spell_of(scene.character(Character), key, to_cast=True)
    facts = h.p(".hint")[spell.facts]
    return dialogs.frame(scene, spell.name, facts, _Patients(scene), submit=("Cast", on(heal, key)))


@action
def heal(tap: Tap, key: int) -> None:
    party = areas.heal(tap.store.party(), tap.who, key, _Patients(tap).ids, tap.dice)
    tap.commit(party)
