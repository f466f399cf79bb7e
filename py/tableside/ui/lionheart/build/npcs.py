"""Make Lionheart NPCs."""

import htpy as h

from tableside.core.character import Role
from tableside.lionheart import creation
from tableside.lionheart.character import Outcome
from tableside.lionheart.edits import paper
from tableside.lionheart.stand_ins.basics import UNCLASSED

from ... import games
from ...runtime import Scene, Tap
from ...widgets import Number, Radios, Tick, grid, row, stand_in
from ..damage import Damage
from ..total_fields import AttackBonus
from . import forms

_TYPED = "typed"


class NpcForm(games.NpcForm):
    """Ask for an NPC's scores, class and fighting numbers."""

    def __init__(self, scene: Scene) -> None:
        typed, found = scene.typed, forms.own_entries(scene, "class")
        tiers = {t: f"{t.capitalize()} (dice + {base})" for t, base in creation.NPC_TIERS.items()}
        self.tier = Radios(typed, "Scores", tiers | {_TYPED: "Type them"})
        self.is_hero = creation.NPC_TIERS.get(self.tier.value) == creation.HERO_BASE
        self.scores = forms.score_fields(typed)
        self.has_lp = Tick(typed, "Grant lionheart points")
        self.class_ = forms.ClassChoice(typed, UNCLASSED, found=found)
        self.level = Number(typed, "Level", 1)
        self.hp = Number(typed, "Maximum HP", placeholder="average")
        self.ac = Number(typed, "Armour class", placeholder="from Dex")
        self.attack = AttackBonus(
            typed, "Attack bonus", placeholder="none", called="The attack bonus"
        )
        self.damage = Damage(typed, "Its damage")

    def make(self, tap: Tap, name: str, role: Role) -> Outcome:
        career = self.class_.value, self.level.value, self.hp.optional
        if self.tier.value == _TYPED:
            made = creation.typed_npc(name, role, self.scores.value, *career)
        else:
            grant = self.is_hero and self.has_lp.value
            made = creation.roll_npc(
                name, role, *career, tier=self.tier.value, grant_lp=grant, roller=tap.dice
            )
        npc = made.character
        if not (self.attack.is_blank and self.damage.is_blank):
            npc = creation.with_printed_attack(
                npc, self.attack.optional, self.damage.read, self.attack.further
            )
        if not self.ac.is_blank:
            npc = paper.set_totals(npc, {"ac": self.ac.value}).character
        return made.with_character(npc)

    def draw(self) -> h.Node:
        return [
            grid(self.hp, self.ac, self.attack),
            self.damage,
            self.tier,
            self.tier.value == _TYPED and self.scores,
            self.is_hero and row(self.has_lp),
            grid(self.class_, self.level),
            stand_in("Classes and hit points follow Pathfinder."),
        ]
