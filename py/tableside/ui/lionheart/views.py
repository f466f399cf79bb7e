"""Gather Lionheart's views for the shared screens."""

from collections.abc import Sequence
from functools import partial
from types import MappingProxyType
from typing import Any

import htpy as h

from tableside.core.game import Kind
from tableside.core.powers import Power, Terms
from tableside.library.pack import Entry
from tableside.lionheart import samples, weapons
from tableside.lionheart.character import Character, HouseRules
from tableside.lionheart.facts.damage_types import ENERGIES, damage_type
from tableside.lionheart.facts.terms import SAVES
from tableside.lionheart.stand_ins.basics import MODIFIER_KINDS, SKILLS
from tableside.storage import packs

from ..games import Editor, GameViews, Glance, HouseRulesForm, NpcForm, Topic
from ..runtime import Control, Scene, Tap, Typed, on
from . import editors, gm, levels_tab, notes, paper_heroes, printout, reference
from .build import builder, house_rules, npcs, paper
from .creatures import creature_card
from .gear import gear_tab
from .magic import spells_tab
from .play import chapter, gauges, next_roll, play_tab, wounds

_TABS = ("Play", "Spells", "Levels", "Gear", "Notes")


class _Lionheart(GameViews[Character, HouseRules]):
    # About the game

    title = "Lionheart"
    has_save_dcs = True
    blurb = "A d20 game in which poor ability rolls are repaid in luck that you can spend."
    credit = (
        "Lionheart is a chapter of the game Labyrinths & Liontaurs, retold here in our own words."
    )
    initiative = "d20 + the Dex modifier"
    damage_types = MappingProxyType(
        {
            kind: damage_type(kind).capitalize()
            for kind in ("physical", "fire", "ice", "electric", "acid", "sonic")
        }
    )

    def topics(self) -> Sequence[Topic]:
        return reference.topics()

    def samples(self) -> Sequence[Character]:
        return samples.heroes(partial(packs.starter_thing, "lionheart"))

    def trial_foes(self) -> Sequence[tuple[Character, int]]:
        return samples.foes(partial(packs.starter_thing, "lionheart"))

    idea = (
        "In Lionheart a hero has luck (LP) to spend after the die lands, so a near miss can be "
        "turned into a hit."
    )

    # Making a character

    def begin(self) -> Control:
        return on(builder.begin)

    def copy_from_paper(self) -> Control:
        return on(paper.copy_form)

    def builder(self, draft: Character, scene: Scene) -> h.Node:
        return builder.screen(draft, scene)

    def npc_form(self, scene: Scene) -> NpcForm:
        return npcs.NpcForm(scene)

    def house_rules_form(self, typed: Typed, rules: HouseRules) -> HouseRulesForm[HouseRules]:
        return house_rules.HouseRulesForm(typed, rules)

    # The sheet

    modifier_kinds = MODIFIER_KINDS

    def summary(self, character: Character) -> str:
        return gauges.summary(character)

    def gauges(self, character: Character) -> h.Node:
        return [gauges.hp_gauge(character), character.has_lp and gauges.lp_gauge(character)]

    def tabs(self, character: Character) -> Sequence[str]:
        """List the tabs. A sheet of scores, HP and luck has no Gear until some is given."""
        if not character.chapter_only:
            return _TABS
        hidden = ["Spells"] if character.items or character.coins else ["Spells", "Gear"]
        return [title for title in _TABS if title not in hidden]

    def tab(self, title: str, character: Character, scene: Scene) -> h.Node:
        if title == "Spells":
            return spells_tab.tab(character, scene)
        if title == "Levels":
            return levels_tab.tab(character, scene)
        if title == "Gear":
            return gear_tab.tab(character, scene)
        if title == "Notes":
            return notes.tab(character, scene)
        if character.chapter_only:
            return chapter.tab(character, scene)
        return play_tab.tab(character, scene)

    def printout(self, character: Character) -> h.Node:
        return printout.page(character)

    def names_of(self, character: Character, one: str) -> Sequence[str]:
        if one == "weapon":
            return [attack.name for attack in weapons.attacks(character)]
        if one == "type of damage":
            return ENERGIES
        if one == "class":
            return [*character.classes]
        if one == "save":
            return SAVES
        return [*(skill.name for skill in character.checks), *SKILLS]

    def terms(self, fields: Typed, character: Character, power: Power) -> Terms:
        form = next_roll.NextRoll(fields, character)
        if not power.aim.is_attack:
            return Terms()
        return Terms(form.before.value, form.ac.optional if power.aim.test == "attack" else None)

    def forget_terms(self, tap: Tap, character: Character, power: Power) -> None:
        if power.aim.is_attack:
            next_roll.NextRoll(tap.session.fields, character).clear(tap)

    def rescue(self, character: Character) -> Control | None:
        return wounds.rescue(character)

    def rescue_offers(self, character: Character, scene: Scene) -> h.Node:
        return character.dead and wounds.offers(character, scene, in_place=True)

    # The GM's table

    def glance(self, character: Character) -> Glance:
        return gm.glance(character)

    def defenses(self, character: Character) -> Sequence[str]:
        return gm.defenses(character)

    def card_buttons(self, character: Character) -> h.Node:
        return gm.card_buttons(character)

    def figures_form(self, ids: Sequence[str]) -> Control:
        return on(paper_heroes.figures_form, tuple(ids))

    def gm_calls(self, character: Character) -> h.Node:
        return gm.calls(character)

    # The library

    kind_titles = MappingProxyType({"ability": "feat"})

    def editor(
        self, typed: Typed, holder: Character, kind: Kind, key: int, sort: Any, model: Any = None
    ) -> Editor:
        return editors.editor(typed, holder, kind, key, sort, model)

    def holder(self, scene: Scene, kind: Kind, entry: Entry | None) -> Character:
        return editors.holder(scene, kind, entry)

    def stat_lines(self, creature: Character) -> Sequence[tuple[str, str]]:
        return creature_card.card(creature)

    def library_tools(self, kind: Kind) -> h.Node:
        return editors.tools(kind)


VIEWS = _Lionheart()
