"""LiMa's views, gathered for the shared screens."""

from collections.abc import Sequence
from types import MappingProxyType

import htpy as h

from tableside.lima.character import Character, HouseRules
from tableside.lima.damage import TYPES
from tableside.lima.gear import UNARMED

from ..games import GameViews, Glance, HouseRulesForm, NpcForm, Topic
from ..runtime import Control, Scene, Typed, on
from . import gauges


class _LiMa(GameViews[Character, HouseRules]):
    title = "LiMa"
    blurb = "A point-buy game in which the skill points that you save can rescue a roll."
    credit = "LiMa is the game of LiMaWiki, retold here in our own words."
    tabs = ("Play", "Buy", "Gear", "Ledger", "Notes")
    damage_types = MappingProxyType({kind: kind.capitalize() for kind in TYPES})
    initiative = "d20 + the Agility skill bonus"
    points = "SP"

    def summary(self, character: Character) -> str:
        return gauges.summary(character)

    def gauges(self, character: Character) -> h.Node:
        sp = not character.is_npc and gauges.sp_gauge(character)
        return [gauges.hp_gauge(character), gauges.pe_gauge(character), sp]

    def names_of(self, character: Character, one: str) -> Sequence[str]:
        return {
            "weapon": [*(item.name for item in character.items if item.weapon), UNARMED],
            "skill": [skill.name for skill in character.skills],
            "spell": [power.name for power in character.powers],
        }[one]

    def tab(self, title: str, character: Character, scene: Scene) -> h.Node:
        if title == "Buy":
            from . import shop

            return shop.wares(character)
        if title == "Gear":
            from . import gear

            return gear.tab(character, scene)
        if title == "Ledger":
            from . import earning

            return earning.tab(character, scene)
        if title == "Notes":
            from . import notes

            return notes.tab(character, scene)
        from . import play

        return play.tab(character, scene)

    def topics(self) -> Sequence[Topic]:
        from . import reference

        return reference.topics()

    def samples(self) -> Sequence[Character]:
        from tableside.lima import samples

        return samples.party()

    def begin(self) -> Control:
        from . import shop

        return on(shop.begin)

    def copy_from_paper(self) -> Control:
        from . import paper

        return on(paper.copy_form)

    def builder(self, draft: Character, scene: Scene) -> h.Node:
        from . import shop

        return shop.builder(draft, scene)

    def printout(self, character: Character) -> h.Node:
        from . import printout

        return printout.page(character)

    def house_rules_form(self, typed: Typed, rules: HouseRules) -> HouseRulesForm[HouseRules]:
        from . import house_rules

        return house_rules.HouseRulesForm(typed, rules)

    def npc_form(self, scene: Scene) -> NpcForm:
        from . import npcs

        return npcs.NpcForm(scene.typed)

    def glance(self, character: Character) -> Glance:
        from . import gm

        return gm.glance(character)

    def defenses(self, character: Character) -> Sequence[str]:
        from . import gm

        return gm.defenses(character)

    def card_buttons(self, character: Character) -> h.Node:
        from . import recovery

        return recovery.wound_buttons(character)

    def remedy(self, character: Character) -> h.Node:
        from . import last_roll

        return last_roll.remedy(character)

    def gm_calls(self, character: Character) -> h.Node:
        from . import gm

        return gm.calls(character)

    def battle_award(self, earners: Sequence[Character]) -> h.Node:
        from . import earning

        return earning.battle_award(earners)

    def table_tools(self) -> h.Node:
        from . import gm

        return gm.award_button()

    def card_note(self, awarded: int) -> str:
        from . import earning

        return earning.evening_total(awarded)


VIEWS = _LiMa()
