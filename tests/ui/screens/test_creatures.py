"""What creatures are by nature, on the GM's screen."""

from dataclasses import replace

from tableside.lionheart.facts.nature import Protection
from tests.lionheart.creatures import MIDGES, SHADE, TROLL, creature
from tests.support import hero
from tests.ui.screens.battles import in_battle
from tests.ui.visitor import Visitor


def troll(**facts):
    return creature(TROLL, id="t", **facts)


def burnt(page, amount):
    page.press("Area spell").tick("Frost troll").type({"Damage": amount})
    return page.press("Apply")


def test_regeneration_comes_once_a_turn_and_raises_the_fallen():
    page = in_battle(hero(id="a"), troll())
    page.press("Area spell").tick("Frost troll").type({"Damage": "43 acid"}).press("Apply")
    page.press("Next turn")
    assert page["t"].damage == 38
    assert "Frost troll’s turn" in page.said
    assert "regenerates 5" in page.said
    page.press("Next turn", "Next turn")
    assert page["t"].damage == 33


def test_fire_stops_regeneration_until_the_end_of_the_next_turn():
    page = burnt(in_battle(hero(id="a"), troll()), 10)
    assert page["t"].damage == 15
    assert page.press("Next turn")["t"].damage == 15
    assert page["t"].effects
    assert not page.press("Next turn")["t"].effects
    assert page.press("Next turn")["t"].damage == 10


def test_spell_resistance_is_ticked():
    page = in_battle(hero(id="a"), troll()).press("Area spell").tick("Frost troll")
    page.type({"Damage": 10}).tick("Resisted (SR 14)").press("Apply")
    assert page["t"].damage == 0
    assert "Frost troll resisted" in page.said


def test_a_breath_weapon_is_an_area_attack():
    page = in_battle(troll(), hero(id="a")).press("Breath weapon")
    page.throwing(2, 2, 2, 2, 19, 1).press("Use")
    assert page["a"].damage == 4


def test_a_hit_offers_its_dice_and_the_calls_that_its_target_needs():
    page = in_battle(troll(), creature(SHADE, id="s", role="ally"), creature(MIDGES, id="m"))
    page.press("Target Shade").throwing(15, 2, 3, 1).press("claws")
    page.throwing(4).press("Rend").sees("Apply 15 damage", "loses 7")
    page.tick("All").press("Apply 15")
    assert page["s"].damage == 15


def test_notes_are_read_again_from_the_table_and_the_sheet():
    old = replace(troll(), protection=Protection(), specials=(), notes="hp 40; fast healing 3")
    for page in in_battle(old), Visitor(old).sheet("t", "notes"):
        page.sees("fast healing 3.").press("Read them again")
        assert page["t"].protection.fast_healing == 3
        assert "Read them again" not in page.words


def test_the_creature_form_holds_the_same_facts():
    page = Visitor().at("#/library").press("Paste a stat block")
    page.type({"Stat block": TROLL.replace("1d6+3", "ld6+3")})
    page.sees("regeneration 5 (fire or silver)", "breath weapon (4d6 cold, Reflex DC 15 half)")
    page.press("Keep", "Frost troll", "Edit")
    page.type({"Regeneration": 7, "Hardness": 2, "Its save DC": 18}).tick("Swarm").press("Save")
    page.press("Frost troll").sees("hardness 2", "regeneration 7", "swarm", "DC 18 half", "rend")


def test_a_turn_that_is_put_off_regenerates_once():
    page = in_battle(troll(damage=20), hero(id="a"))
    page.press("More for Frost troll", "Later", "Close", "Next turn")
    assert "Frost troll’s turn" in page.said
    assert page["t"].damage == 15


def test_a_save_that_avoids_it_all_can_be_bought_afterwards():
    howl = "AC 9 hp 9 Hardness 1 Special Attacks howl 2/day (2d6 sonic, DC 12 Will negates)"
    ghost = replace(hero(id="a"), protection=Protection(incorporeal=True))
    page = in_battle(creature(howl, id="w"), ghost).press("Howl").tick("All")
    page.throwing(4, 4, 11).press("Use")
    assert (page["a"].damage, page["w"].trackers[0].left) == (8, 1)
    assert page.sheet("a").press("2 LP")["a"].damage == 0


def test_a_fallen_foe_who_regenerates_is_not_cleared_away():
    page = in_battle(hero(id="a"), troll(damage=60)).sees("will get up")
    assert "Clear 1" not in page.words
    assert "No enemy is left standing" not in page.words
