"""Copying a hero from paper on screen, and what is asked afterwards."""

from dataclasses import replace

import pytest

from tableside import lionheart
from tableside.core import effects
from tableside.core.damage import Damaging
from tableside.lima import pools, stats
from tableside.lionheart import creation, levels, scores
from tableside.lionheart.magic import books
from tableside.lionheart.sheet import check_bonuses
from tableside.lionheart.stand_ins.basics import classless
from tests.support import FIGHTER, faces, hero
from tests.ui.visitor import Visitor

WHY = {"Reason": "Misread"}


def made(page):
    return page[page.hash.split("/")[2]]


def read(page, *names):
    return [lionheart.statistic(made(page), name).value for name in names]


@pytest.fixture
def page():
    page = Visitor().press("Copy from paper: Lionheart")
    page.type({"Name": "Dag", "Race": "Dwarf", "Strength": 18, "Constitution": 14, "Levels": 9})
    page.type({"Maximum HP": 88, "Maximum LP": 9, "Armour class": 23, "Speed": 20})
    return page.press("Copy in")


def add_belt(page):
    page.press("Gear", "Add an item").type({"Name": "Girdle"}).press("Add a modifier")
    return page.type({"On": "Con", "Amount": 2}).press("Save")


@pytest.mark.parametrize(
    ("typed", "total", "damage"),
    [("1d8+7/19-20", 14, "1d8+7"), ("1d8+5", "", "1d8+5"), ("1d8", "", "1d8+4")],
)
def test_a_bonus_typed_with_the_dice_is_the_whole_bonus(page, typed, total, damage):
    page.press("Add a weapon", "Your own weapon").type({"Name": "Cleaver", "Damage": typed})
    page.type({"Attack total on paper": total}).sees(f"On the sheet: +{total or 13}/")
    (attack,) = lionheart.attacks(made(page.press("Save")))
    assert (attack.bonus.value, attack.damage) == (total or 13, damage)


@pytest.mark.parametrize(
    ("typed", "bonuses"), [("+13/+8", (13, 8)), ("15 / 10", (15, 10)), ("+9/+9/−1", (9, 9, -1))]
)
def test_a_full_attack_is_typed_as_it_is_printed(page, typed, bonuses):
    page.press("Add a weapon", "Your own weapon").type({"Name": "Cleaver", "Damage": "1d8"})
    (attack,) = lionheart.attacks(made(page.type({"Attack total on paper": typed}).press("Save")))
    assert attack.bonuses == bonuses


@pytest.mark.parametrize("speed", ["20 ft", "20ft.", "20 feet", "20’"])
def test_totals_and_pools_are_typed_as_they_are_printed(speed):
    page = Visitor().press("Copy from paper: Lionheart").type({"Name": "Dag", "Speed": speed})
    page.type({"Base attack": "+8/+3", "Current HP": "34 / 40 HP", "Current LP": "3/9 LP"})
    page.press("Copy in").sees("34 / 40", "3 / 9")
    assert read(page, "speed", "base attack") == [20, 8]


def test_an_npcs_full_attack_is_typed_as_it_is_printed():
    npc = creation.typed_npc("Orc", "enemy", hero().base, FIGHTER, 1, None).character
    (attack,) = lionheart.attacks(
        creation.with_printed_attack(npc, 13, Damaging(damage="1d8"), (-5,))
    )
    assert attack.bonuses == (13, 8)


def test_a_hero_who_grows_out_of_the_chapter_chooses_a_race_with_no_reason():
    page = Visitor(replace(hero(id="a", class_=classless(8), damage=2), race=None))
    was = scores.hp(page["a"])
    page.press("A race", "Dwarf", "Choose")
    assert (page.logged("a"), scores.hp(page["a"])) == ("Ada’s race is Dwarf.", was + 1)


def test_typed_totals_stand_until_the_player_is_done(page):
    add_belt(page.press("Add armour", "Breastplate"))
    assert read(page, "hp", "ac", "speed") == [88, 23, 20]
    assert "already counted" not in page.words
    assert "Copying from paper" not in page.press("Done copying").words


@pytest.mark.parametrize(("answer", "hp"), [("Already counted", 88), ("It is new", 97)])
def test_afterwards_it_asks_and_shows_both_results(page, answer, hp):
    add_belt(page.press("Done copying")).sees("Is Girdle already counted?", "88 97")
    assert read(page.press(answer), "hp") == [hp]


def test_a_question_that_is_closed_keeps_the_typed_totals(page):
    add_belt(page.press("Done copying")).press("Close")
    assert read(page, "hp") == [88]


def test_armour_left_off_while_copying_is_asked_about_when_first_put_on(page):
    page.press("Add armour", "Breastplate", "Gear", "Worn: Breastplate", "Done copying")
    page.press("Worn: Breastplate").sees("Is Breastplate already counted?").press("Close")
    assert read(page, "ac") == [23]
    assert read(page.press("Worn: Breastplate"), "ac") == [17]
    assert read(page.press("Worn: Breastplate"), "ac") == [23]
    assert "already counted" not in page.words


@pytest.mark.parametrize(
    ("answer", "totals"), [("Close", [12, 12, 13]), ("It is new", [17, 18, 19])]
)
def test_a_skill_is_asked_about_once(page, answer, totals):
    page.press("Done copying", "Add a skill", "Your own skill")
    page.type({"Name": "Lore", "Total on paper": 12}).tick("Int", "Class skill").press("Save")
    more, seen = "One rank more in Lore", []
    page.press("Levels", more, answer)
    for taps in ([more], [more], ["Level up", "Level up", more]):
        assert "already counted" not in page.throwing(5).press(*taps).words
        seen.append(check_bonuses.check_bonus(made(page), made(page).checks[0]).value)
    assert seen == totals


def test_a_score_is_corrected_as_the_sheet_shows_it(page):
    page.press("Done copying", "Levels", "Correct Scores").type({"Constitution": 18} | WHY)
    page.sees("Constitution 14 18", "Fortitude +8 +10").press("Correct")
    assert scores.score(made(page), "Con").value == 18


def test_a_cleric_copied_with_a_headband_keeps_their_slots():
    page = Visitor().press("Copy from paper: Lionheart")
    page.type({"Name": "Cy", "Class": "Cleric", "Levels": 8, "Wisdom": 17, "Maximum LP": 9})
    page.press("Copy in", "Levels", "What a cleric would bring", "Take it")
    page.press("Gear", "Add an item").type({"Name": "Headband"}).press("Add a modifier")
    cleric = made(page.type({"On": "Wis", "Amount": 4}).press("Save", "Done copying"))
    assert books.of(cleric, "Cleric").slots == (6, 5, 5, 3)


def lima_with_an_amulet(hp):
    page = Visitor().press("Copy from paper: LiMa")
    page.type({"Name": "Jo", "Constitution": 10, "Current HP": hp}).press("Continue")
    page.press("Add an item").type({"Name": "Amulet"}).press("Add a modifier")
    return page.type({"On": "HP", "Amount": 10}).press("Save", "Finish")


@pytest.mark.parametrize(("typed", "hp"), [(34, 34), ("34/40", 34), (30, 30), (22, 22), ("", 40)])
def test_lima_hp_are_as_typed_once_the_item_that_raises_them_is_copied(typed, hp):
    assert pools.hp(made(lima_with_an_amulet(typed).sees("/ 40"))) == hp


def test_lima_gear_that_was_stowed_while_copying_is_asked_about():
    page = Visitor().press("Copy from paper: LiMa").type({"Name": "Jo", "Strength": 12})
    page.press("Continue", "Add an item").type({"Name": "Belt"}).press("Add a modifier")
    page.type({"On": "STR", "Amount": 2}).press("Save", "Belt: Carried", "Finish", "Gear")
    page.press("Belt: Stowed").sees("Is Belt already counted?", "Strength 12 14").press("Close")
    assert stats.score(made(page), "STR").value == 12


def test_hp_that_are_still_too_many_at_the_end_are_named():
    assert "43 HP are more than the maximum, so the sheet has 40" in lima_with_an_amulet(43).said


def test_correcting_a_lima_stat_down_and_back_heals_nothing():
    page = lima_with_an_amulet(34).press("Buy", "Stats and skills")
    for con, hp in ((6, 28), (10, 34)):
        page.press("Correct stats").type({"Constitution": con} | WHY).press("Correct")
        assert pools.hp(made(page)) == hp


@pytest.mark.parametrize("kind", ["racial", "Racial"])
def test_a_chapter_heros_racial_change_decides_the_highest_score(kind):
    plain = hero(class_=classless(8), chapter_only=True)
    base = dict.fromkeys(plain.base, 10) | {"Str": 15, "Dex": 14}
    fifth = levels.level_up(
        replace(plain, base=base, race=None), classless(8), faces(4, 4, 4, 4), 4
    )
    page = Visitor(replace(fifth.character, id="a")).press("Change a score")
    page.type({"Spell, item or ability": "Elf", "Kind of bonus": kind, "Dex": 2, "Con": -2})
    elf, most = page.press("Add")["a"], scores.lp_maximum(fifth.character).value
    gains = [
        scores.lp_maximum(levels.advance(elf, a).character).value - most for a in ("Dex", "Str")
    ]
    assert gains == [0, 2]
    human = effects.remove(levels.advance(elf, "Str").character, elf.effects[0].key).character
    assert human.lp == scores.lp_maximum(human).value == most


def test_correcting_a_lima_stat_keeps_the_hp_that_were_typed():
    page = Visitor().press("Copy from paper: LiMa")
    page.type({"Name": "Jo", "Constitution": 41, "Current HP": 30}).press("Continue", "Finish")
    page.press("Buy", "Stats and skills", "Correct stats").type({"Constitution": 14} | WHY).sees(
        "123 42"
    )
    assert pools.hp(made(page.press("Correct"))) == 30
