"""Gather LiMa's views for the shared screens."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Any

import htpy as h

from tableside.core.game import Kind
from tableside.core.powers import Power, Terms
from tableside.library.pack import Entry
from tableside.lima import samples
from tableside.lima.character import Character, HouseRules
from tableside.lima.damage import TYPES
from tableside.lima.gear import UNARMED
from tableside.storage import packs
from tableside.table.costs import Grade

from ..games import Editor, GameViews, Glance, HouseRulesForm, NpcForm, Topic
from ..runtime import Control, Scene, Tap, Typed, on
from . import (
    buy_tab,
    editors,
    gauges,
    gear,
    gm,
    house_rules,
    notes,
    npcs,
    paper,
    play,
    printout,
    recovery,
    reference,
    shop,
    sp_ledger,
    task_rolls,
)

_TABS = ("Play", "Buy", "Gear", "Ledger", "Notes")


class _LiMa(GameViews[Character, HouseRules]):
    # About the game

    title = "LiMa"
    blurb = "A point-buy game in which the skill points that you save can rescue a roll."
    credit = "LiMa is the game of LiMaWiki, retold here in our own words."
    initiative = "d20 + the Agility skill bonus"
    damage_types = MappingProxyType({kind: kind.capitalize() for kind in TYPES})

    def topics(self) -> Sequence[Topic]:
        return reference.topics()

    def samples(self) -> Sequence[Character]:
        return samples.party()

    def trial_foes(self) -> Sequence[tuple[Character, int]]:
        names = "Thornback boar", "Hedge hexer", "Cinder moth"
        return [(packs.starter_thing("lima", "creature", name), 1) for name in names]

    idea = (
        "In LiMa the skill points (SP) that a hero leaves unspent buy rerolls, so a poor die can "
        "be thrown again for 3 SP."
    )

    # Making a character

    def begin(self) -> Control:
        return on(shop.begin)

    def copy_from_paper(self) -> Control:
        return on(paper.copy_form)

    def builder(self, draft: Character, scene: Scene) -> h.Node:
        return shop.builder(draft, scene)

    def npc_form(self, scene: Scene) -> NpcForm:
        return npcs.NpcForm(scene.typed)

    def house_rules_form(self, typed: Typed, rules: HouseRules) -> HouseRulesForm[HouseRules]:
        return house_rules.HouseRulesForm(typed, rules)

    # The sheet

    def summary(self, character: Character) -> str:
        return gauges.summary(character)

    def gauges(self, character: Character) -> h.Node:
        sp = not character.is_npc and gauges.sp_gauge(character)
        return [gauges.hp_gauge(character), gauges.pe_gauge(character), sp]

    def tabs(self, character: Character) -> Sequence[str]:
        """Leave out Buy for a copy, whose SP are its player's to spend."""
        return [title for title in _TABS if title != "Buy" or not character.copy]

    def tab(self, title: str, character: Character, scene: Scene) -> h.Node:
        if title == "Buy":
            return buy_tab.tab(character, scene)
        if title == "Gear":
            return gear.tab(character, scene)
        if title == "Ledger":
            return sp_ledger.tab(character, scene)
        if title == "Notes":
            return notes.tab(character, scene)
        return play.tab(character, scene)

    def printout(self, character: Character) -> h.Node:
        return printout.page(character)

    def terms(self, fields: Typed, character: Character, power: Power) -> Terms:
        form = task_rolls.NextRoll(fields)
        return Terms(form.boost.or_zero, form.dc.optional, form.stat.value or "")

    def forget_terms(self, tap: Tap, character: Character, power: Power) -> None:
        tap.forget(*(field.name for field in task_rolls.NextRoll({}).terms.fields))

    def names_of(self, character: Character, one: str) -> Sequence[str]:
        return {
            "weapon": [*(item.name for item in character.items if item.weapon), UNARMED],
            "skill": [skill.name for skill in character.skills],
            "spell": [power.name for power in character.powers],
        }.get(one, ())

    # The GM's table

    def glance(self, character: Character) -> Glance:
        return gm.glance(character)

    def defenses(self, character: Character) -> Sequence[str]:
        return gm.defenses(character)

    def card_buttons(self, character: Character) -> h.Node:
        return recovery.wound_buttons(character)

    def gm_calls(self, character: Character) -> h.Node:
        return gm.calls(character)

    def table_tools(self) -> h.Node:
        return gm.award_button()

    # Awards

    def card_note(self, awarded: int) -> str:
        return sp_ledger.evening_total(awarded)

    def battle_award(self, earners: Sequence[Character], grade: Grade | None, cost: str) -> h.Node:
        return sp_ledger.battle_award(earners, grade, cost)

    def evening_dues(self, scene: Scene) -> h.Node:
        return sp_ledger.evening_awards(scene)

    def refuse_unpaid_dues(self, scene: Scene) -> None:
        sp_ledger.refuse_unpaid(scene)

    # The library

    def editor(
        self, typed: Typed, holder: Character, kind: Kind, key: int, sort: Any, model: Any = None
    ) -> Editor:
        return editors.editor(typed, holder, kind, key, sort, model)

    def holder(self, scene: Scene, kind: Kind, entry: Entry | None) -> Character:
        return editors.holder(scene, kind, entry)

    def stat_lines(self, creature: Character) -> Sequence[tuple[str, str]]:
        return editors.card(creature)


VIEWS = _LiMa()
