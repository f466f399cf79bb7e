import re

import pytest

from tableside.lionheart import levels, scores
from tableside.lionheart.character import ABILITY_NAMES
from tests.storage.numbers import numbers
from tests.support import faces, hero, sample_party
from tests.ui.screens.battles import in_battle, troll
from tests.ui.visitor import Visitor

STAND_INS = r"\bAC\b|Armour class|Fortitude|Reflex|Adventurer|Class|Fighter|[Ss]kill|Spells|Gear"


@pytest.fixture
def page():
    return Visitor(hero(id="a", chapter_only=True))


def test_a_hero_needs_no_race_or_class():
    page = Visitor().at("#/").throwing(5, 3, 3, 1, 1, 1)
    page.press("New Lionheart character", "Scores, HP and luck", "Roll the dice")
    page.press(*ABILITY_NAMES.values()).sees("First choose a hit die.")
    page.press("Evil", "d12", "Finish").sees("Level 1 · evil", "13 / 13", "20 / 20")
    assert not re.search(STAND_INS, page.words)
    assert not re.search(STAND_INS, page.press("Level up").words)
    assert not re.search(STAND_INS, page.press("Close", "Levels").words.split("The sheet")[0])


def test_a_class_picked_before_the_change_of_mind_is_not_a_hit_die():
    page = Visitor().at("#/").press("New Lionheart character", "Wizard", "Scores, HP and luck")
    page.sees("choose a hit die")


@pytest.mark.parametrize(("bonus", "total"), [("7", 19), ("-2", 10), ("", 12)])
def test_a_d20_takes_any_bonus_and_luck_after_it(page, bonus, total):
    page.throwing(12).type({"Bonus": bonus}).press("Roll d20")
    assert page["a"].last_roll.total == total
    assert (page.press("4 LP: +2")["a"].last_roll.total, page["a"].lp) == (total + 2, 16)


def test_a_dc_shows_the_odds_before_the_roll(page):
    page.type({"Bonus": 4, "DC": 15}).press("Roll d20").sees("20 LP left 50%", "16 LP left 70%")


def test_every_spend_and_the_new_day(page):
    assert page.press("Full-round", "Hint", "The GM has one")["a"].lp == 13
    assert page.press("Cheat death", "For yourself", "Ada spends")["a"].lp == 3
    assert page.press("New day").sees("17 LP", "1 HP").press("Start the day")["a"].lp == 20


def test_a_change_to_a_score_is_capped_and_can_be_switched_off(page):
    page.press("Change a score").type({"Spell, item or ability": "Ox"}).press("Add")
    page.sees("Raise or lower a score first").type({"Str": 6}).press("Add")
    assert scores.score(page["a"], "Str").value == 18
    assert scores.score(page.press("Ox", "Switch off")["a"], "Str").value == 14


def test_granted_levels_are_taken_with_their_advance():
    page = Visitor(hero(id="a", chapter_only=True, levels_granted=4)).sees("Level up granted")
    page.throwing(5, 5, 5, 5).press("Level up", "Level up", "Advance", "Wisdom")
    assert (page["a"].level, page["a"].levels_granted, page["a"].lp) == (5, 0, 22)
    page.sees("Level up to 6")


def test_each_level_taken_is_one_fewer_granted():
    ada = hero(levels_granted=2)
    assert levels.level_up(ada, ada.levels[0].class_, faces(5)).character.levels_granted == 1


def test_a_full_sheet_goes_to_the_chapter_and_back_whole():
    ilvane = sample_party()[2]
    page = Visitor(ilvane).press("Levels", "Scores, HP and luck", "Play")
    assert not re.search(STAND_INS.replace("Gear", "Wizard"), page.words)
    page.press("Levels", "Grow into a full sheet")
    assert numbers(page[ilvane.id]) == numbers(ilvane)
    assert page[ilvane.id].spellbook == ilvane.spellbook


@pytest.mark.parametrize(("ac", "lands"), [(12, True), (30, False)])
def test_the_table_asks_for_the_ac_that_is_on_paper(ac, lands):
    gm = in_battle(troll(), hero(id="a", chapter_only=True)).throwing(*[12, 12, 12], *[1] * 9)
    gm.press("Target Ada", "bite")
    assert "Apply" not in gm.words
    gm.type({"Ada’s AC": ac}).press("Check the attack")
    assert ("Apply" in gm.words) == lands
    assert "Fort" not in gm.press("Ada").words


def test_undo_keeps_the_bonus(page):
    page.type({"Bonus": 7}).throwing(3, 3).press("Roll d20", "Undo", "Roll d20")
    assert page["a"].last_roll.total == 10


def test_treasure_brings_a_place_to_see_and_use_it(page):
    page.press("Damage", "5").at("#/table").press("Give")
    page.type({"Gold (gp)": 12, "Item": "Potion of healing"}).press("Give").sheet("a")
    page.press("Gear").sees("12 gp").throwing(2).press("Potion of healing")
    assert (page["a"].damage, "Add armour" in page.words) == (2, False)


def test_an_area_waits_for_the_save_that_is_on_paper(page):
    page.at("#/table").press("Table menu", "Area spell", "All").type({"Damage": 8, "Save DC": 15})
    assert page.press("Apply").sees("saves are on paper")["a"].damage == 0
    assert page.type({"Ada calls": 15}).press("Apply")["a"].damage == 4


def test_a_group_check_rolls_their_scores_and_not_their_saves(page):
    page.at("#/table").press("Table menu", "Group check").type({"Lionheart check": "Will"})
    assert page.press("Roll for all").sees("saves are on paper")["a"].last_roll is None
    page.type({"Lionheart check": "Wisdom"}).throwing(9).press("Roll for all")
    assert page["a"].last_roll.name == "Wisdom"
