"""The stand-in figures, as a player meets them on screen and on paper."""

from dataclasses import replace

from tableside.lima import samples
from tableside.lionheart import attacks
from tableside.lionheart.sheet import health
from tableside.lionheart.stand_ins.basics import RACES
from tests.lionheart.classed import classed, library
from tests.lionheart.fighters import holding
from tests.ui.visitor import Visitor


def test_a_halflings_rapier_stays_small_through_an_edit_and_typed_dice_stand():
    sheet = Visitor(classed("Rogue", race=RACES["Halfling"], Str=12)).sheet("a", "gear")
    sheet.press("Add a weapon", "Rapier").sees("1d4, 18–20")
    sheet.press("Rapier").type({"Enhancement": "1"}).press("Save")
    assert attacks(sheet["a"])[0].damage == "1d4+1"
    sheet.press("Rapier").type({"Damage": "1d6"}).press("Save")
    assert attacks(sheet["a"])[0].damage == "1d6+1"


def test_a_check_penalty_is_typed_with_or_without_its_sign():
    sheet = Visitor(classed("Fighter")).sheet("a", "gear")
    sheet.press("Add armour", "Scale mail").sees("−4 Str and Dex skills")
    for typed, shown in ("-3", "−3"), ("2", "−2"):
        sheet.press("Scale mail").type({"Check penalty": typed}).press("Save")
        sheet.sees(f"{shown} Str and Dex skills")


def test_a_rogue_who_saves_takes_nothing_unless_the_save_was_not_reflex():
    sheet = Visitor(classed("Rogue", 2)).sheet("a")
    sheet.press("Damage").tick("Saved for half").press("8")
    assert (sheet["a"].damage, sheet.logged("a")) == (0, "Ada evades, and takes no damage.")
    sheet.press("Damage").tick("Saved for half", "The save was Fortitude or Will").press("8")
    assert sheet["a"].damage == 4


def test_a_dying_barbarian_stays_down():
    sheet = Visitor(health.take_damage(classed("Barbarian"), 13).character).sheet("a")
    sheet.press("Rage: Off")
    assert (health.state_of(sheet["a"]), sheet.said) == (
        "−1 HP, dying",
        "Ada is at −1 HP, dying, and cannot act.",
    )


def test_the_builder_says_when_a_score_is_too_low_to_cast():
    draft = replace(classed("Wizard"), building=True)
    Visitor(draft).sheet("a").sees("Spells of level 1 need Intelligence 11. At 10, only those")


def test_wands_and_potions_print_with_what_they_do():
    names = "Wand of fireball", "Potion of healing", "Potion of strength", "Scale mail"
    hero = holding(classed("Bard", race=RACES["Elf"]), *(library("item", name) for name in names))
    page = Visitor(hero).sheet("a").press("Wand of fireball")
    assert "fire, Reflex DC 14 for half" in page.said
    page.sheet("a", "print").sees(
        "Wand of fireball 49 charges 5d6 fire, Reflex DC 14 for half",
        "Potion of healing 1 heals 1d8+1",
        "+4 enhancement on Str",
        "Scale mail (+5 armour class; −4 Str and Dex skills)",
        "Saves: +2 against enchantment",
    )


def test_lima_gear_prints_with_what_it_does():
    hero = next(c for c in samples.party() if any(item.armour for item in c.items))
    suit = next(item for item in hero.items if item.armour)
    Visitor(replace(hero, id="a")).sheet("a", "print").sees(f"{suit.name} (armour {suit.armour}")
