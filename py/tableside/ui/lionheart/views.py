"""Lionheart's views, gathered for the shared screens."""

from collections.abc import Sequence
from types import MappingProxyType

import htpy as h

from tableside.lionheart import weapons
from tableside.lionheart.character import Character, HouseRules
from tableside.lionheart.damage_types import ENERGIES, damage_type
from tableside.lionheart.stand_ins import MODIFIER_KINDS, SKILLS
from tableside.lionheart.terms import SAVES

from ..games import GameViews, Glance, HouseRulesForm, NpcForm, Topic
from ..runtime import Control, Scene, Typed, on
from . import gauges


class _Lionheart(GameViews[Character, HouseRules]):
    title = "Lionheart"
    blurb = "A d20 game in which poor ability rolls are repaid in luck that you can spend."
    credit = (
        "Lionheart is a chapter of the game Labyrinths & Liontaurs, retold here in our own words."
    )
    tabs = ("Play", "Spells", "Levels", "Gear", "Notes")
    damage_types = MappingProxyType(
        {
            kind: damage_type(kind).capitalize()
            for kind in ("physical", "fire", "ice", "electric", "acid", "sonic")
        }
    )
    kinds = MODIFIER_KINDS
    initiative = "d20 + the Dex modifier"
    points = "LP"

    def summary(self, character: Character) -> str:
        return gauges.summary(character)

    def gauges(self, character: Character) -> h.Node:
        return [gauges.hp_gauge(character), character.has_lp and gauges.lp_gauge(character)]

    def names_of(self, character: Character, one: str) -> Sequence[str]:
        if one == "weapon":
            return [attack.name for attack in weapons.attacks(character)]
        if one == "type of damage":
            return ENERGIES
        if one == "save":
            return SAVES
        return [*(skill.name for skill in character.checks), *SKILLS]

    def tab(self, title: str, character: Character, scene: Scene) -> h.Node:
        if title == "Spells":
            from . import spells

            return spells.tab(character, scene)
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

        return samples.heroes()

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

    def npc_form(self, scene: Scene) -> NpcForm:
        from . import npcs

        return npcs.NpcForm(scene)

    def glance(self, character: Character) -> Glance:
        from . import gm

        return gm.glance(character)

    def defenses(self, character: Character) -> Sequence[str]:
        from . import gm

        return gm.defenses(character)

    def card_buttons(self, character: Character) -> h.Node:
        from . import gm

        return gm.card_buttons(character)

    def remedy(self, character: Character) -> h.Node:
        if not (character.has_lp and character.last_attack):
            return None
        from . import attack_card

        return attack_card.offers(character, 1)

    def rescue(self, character: Character) -> Control | None:
        from . import wounds

        return wounds.rescue(character)

    def rescue_offers(self, character: Character, scene: Scene) -> h.Node:
        from . import wounds

        return character.dead and wounds.offers(character, scene, in_place=True)

    def gm_calls(self, character: Character) -> h.Node:
        from . import gm

        return gm.calls(character)


VIEWS = _Lionheart()
