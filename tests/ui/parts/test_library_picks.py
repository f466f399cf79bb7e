"""Taking from the library, and keeping in it, from a sheet."""

from dataclasses import replace

import pytest

from tableside.lima import GAME as LIMA
from tableside.lionheart.sheet import common_effects
from tableside.storage import packs
from tableside.ui.runtime import on
from tableside.ui.screens.library import creatures
from tests.support import adventurer, hero, sample_party
from tests.ui.screens.packs import EXAMPLE, imported, kept
from tests.ui.visitor import Visitor


def with_the_marsh(character, tab=""):
    return imported(Visitor(replace(character, id="a")), EXAMPLE[1]).sheet("a", tab)


def test_a_lima_spell_needs_its_skill_and_is_paid_for_at_the_forms_level():
    player = with_the_marsh(adventurer(sp=40), "buy")
    player.press("Learn a skill").type({"Name": "swo"}).press("Swords")
    player.press("Learn a spell", "Brine lash").sees("belongs to Tide magic").press("Close")
    player.press("Learn a skill").type({"Level": 2}).press("Tide magic")
    player.press("Learn a spell").type({"Level": 3}).press("Brine lash").sees("needs Tide magic 3")
    player.type({"Level": 2, "SP a level": 20}).press("Brine lash").sees("Needs 40 SP")
    player.type({"SP a level": 7}).press("Brine lash")
    [spell] = player["a"].powers
    assert (spell.skill, spell.level, spell.cost, player["a"].sp) == (2, 2, 25, 11)
    player.press("Stats and skills", "Brine lash").sees("Copied from The salt marsh.")


def test_a_kept_bow_finds_its_skill_and_brings_its_arrows_to_another_sheet():
    tamsin = next(c for c in sample_party() if c.id == "tamsin")
    player = Visitor(tamsin, replace(adventurer(), id="a")).sheet("tamsin", "gear")
    player.press("Yew bow").type({"Name": "Elm bow"}).press("Keep in the library")
    player.sees("Elm bow is kept in the library.")
    assert player["tamsin"] == tamsin
    player.sheet("a", "buy")
    for skill in ("Lore", "Archery"):
        player.press("Learn a skill").type({"Name": skill}).press("Learn")
    player.sheet("a", "gear").press("Add a weapon", "Elm bow")
    assert player["a"].items[0].weapon.skill == 2
    assert [(t.name, t.left) for t in player["a"].trackers] == [("Arrows", 20)]


def test_a_packs_class_is_levelled_in_and_removing_the_pack_changes_no_one():
    player = with_the_marsh(hero(), "levels").press("Level up", "Punter", "Level up")
    player.sheet("a").press("Add effect", "Marsh fever")
    before = player["a"]
    player.at("#/library/packs").press("Remove The salt marsh")
    assert player["a"] == before
    assert (before.levels[-1].class_.ranks, before.effects[0].left) == (6, 3)


def test_the_builder_takes_a_race_and_keeps_a_class():
    player = with_the_marsh(hero()).at("#/").press("New Lionheart", "Another race", "Reedfolk")
    player.sees("Reedfolk typed").press("Another class").type({"Class name": "Witch"})
    player.press("Keep in the library", "Close", "Another class", "Witch").sees("Witch typed")


def test_a_copy_of_rage_gives_the_takers_own_rounds():
    player = Visitor(replace(hero(), id="a")).at("#/library/lionheart/effect")
    player.type({"Search the library": "rage"}).press("Rage", "Copy to change", "Keep")
    player.sheet("a").press("Add effect", "Rage")
    assert player["a"].effects[0].origin == "My library"
    assert player["a"].trackers[0].maximum == common_effects.rage_rounds(player["a"]) == 5


def test_an_npc_is_kept_without_its_number_and_seated_again():
    gm = Visitor(replace(adventurer(), id="a", name="Thug 3", role="enemy", damage=4))
    gm.press("More for", "Keep in the library", "Keep").at("#/table").app.tap(
        on(creatures.add_form)
    )
    gm.press("Add").sees("Pick a creature first.").press("Thug", "Add Thug")
    assert [(c.name, c.damage) for c in gm.app.store.party().seated] == [
        ("Thug 3", 4),
        ("Thug", 0),
    ]
    assert packs.built(kept(gm)[0]).stats == gm["a"].stats


@pytest.mark.parametrize(("start", "left"), [("Fighter", 35), ("Scout", 25), ("Caster", 30)])
def test_a_starting_point_is_bought_by_the_rules_in_place_of_the_last(start, left):
    player = Visitor().at("#/").press("New LiMa", "Buy fire resistance", "Scout", start)
    [draft] = player.app.store.characters()
    assert (draft.sp, draft.resistances, LIMA.warnings(draft)) == (left, {}, [])
    assert all(item.weapon.skill for item in draft.items if item.weapon and start != "Caster")
    player.press(f"Take back {draft.powers[-1].name}", "Take back Constitution")
    assert player[draft.id].sp == left + 15


def test_a_starting_point_that_costs_too_much_buys_nothing():
    player = Visitor().at("#/").press("New LiMa", "Change starting SP").type({"Starting SP": 100})
    player.press("Save", "Caster")
    assert player.said.startswith("100 SP will not buy the caster.")
    assert player.app.store.characters()[0].sp == 100
