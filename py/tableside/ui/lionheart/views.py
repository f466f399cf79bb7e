"""Lionheart's views, gathered for the shared screens."""

from collections.abc import Sequence

import htpy as h

from tableside.lionheart.character import Character, HouseRules
from tableside.lionheart.stand_ins import COMMON_CHECKS, EFFECT_KINDS

from ..games import GameViews, HouseRulesForm, NpcForm, Topic
from ..runtime import Control, Scene, Typed, on
from . import gauges


class _Lionheart(GameViews[Character, HouseRules]):
    title = "Lionheart"
    blurb = "A d20 game in which poor ability rolls are repaid in luck that you can spend."
    credit = (
        "Lionheart is a chapter of the game Labyrinths & Liontaurs, retold here in our own words."
    )
    tabs = ("Play", "Levels", "Gear", "Notes")
    damage_types = ("physical",)
    kinds = (
        *EFFECT_KINDS,
        "armour",
        "circumstance",
        "competence",
        "deflection",
        "dodge",
        "insight",
        "luck",
        "natural",
        "resistance",
        "shield",
    )
    initiative = "d20 + the Dex modifier"
    points = "LP"

    def summary(self, character: Character) -> str:
        return gauges.summary(character)

    def gauges(self, character: Character) -> h.Node:
        return [gauges.hp_gauge(character), character.has_lp and gauges.lp_gauge(character)]

    def names_of(self, character: Character, one: str) -> Sequence[str]:
        kind = "attack" if one == "weapon" else one
        common = [] if one == "weapon" else list(COMMON_CHECKS.values())
        return [check.name for check in (*character.checks, *common) if check.kind == kind]

    def tab(self, title: str, character: Character, scene: Scene) -> h.Node:
        if title == "Levels":
            from . import levelling

            return levelling.tab(character, scene)
        if title == "Gear":
            from . import gear

            return gear.tab(character, scene)
        if title == "Notes":
            from . import notes

            return notes.tab(character, scene)
        from . import play

        return play.tab(character, scene)

    def topics(self) -> Sequence[Topic]:
        from . import reference

        return reference.topics()

    def samples(self) -> Sequence[Character]:
        from tableside.lionheart import samples

        return samples.party()

    def begin(self) -> Control:
        from . import builder

        return on(builder.begin)

    def copy_from_paper(self) -> Control:
        from . import paper

        return on(paper.copy_form)

    def builder(self, draft: Character, scene: Scene) -> h.Node:
        from . import builder

        return builder.screen(draft, scene)

    def printout(self, character: Character) -> h.Node:
        from . import printout

        return printout.page(character)

    def house_rules_form(self, typed: Typed, rules: HouseRules) -> HouseRulesForm[HouseRules]:
        from . import house_rules

        return house_rules.HouseRulesForm(typed, rules)

    def npc_form(self, typed: Typed) -> NpcForm:
        from . import npcs

        return npcs.NpcForm(typed)

    def defenses(self, character: Character) -> Sequence[str]:
        from . import gm

        return gm.defenses(character)

    def card_buttons(self, character: Character) -> h.Node:
        from . import gm

        return gm.card_buttons(character)

    def gm_calls(self, character: Character) -> h.Node:
        from . import gm

        return gm.calls(character)


VIEWS = _Lionheart()
