"""What is typed is used, and what is left alone is right."""

import pytest

from tableside import lionheart
from tableside.lionheart.magic import spellcraft
from tableside.lionheart.stand_ins.basics import CLASSES
from tests.support import adventurer, hero
from tests.ui.visitor import Visitor


@pytest.fixture
def ada():
    return Visitor(hero(id="a"))


@pytest.fixture
def bo():
    return Visitor(adventurer(id="a", sp=200, INT=14))


def test_a_typed_name_brings_the_librarys_spell(bo):
    bo.press("Buy", "Learn a skill").type({"Name": "Fire magic"}).press("Learn")
    bo.press("Learn a spell").type({"Name": "furnace blast"})
    [blast] = bo.press("Learn")["a"].powers
    assert (blast.cost, blast.damage) == (120, "4d6[fire]")


def test_fists_use_brawling_once_it_is_learnt(bo):
    bo.press("Buy", "Learn a skill").type({"Name": "Brawling"}).press("Learn")
    assert bo["a"].unarmed.skill == bo["a"].skills[0].key


def test_rounds_typed_before_a_pick_are_used(ada):
    [haste] = ada.press("Add effect").type({"Rounds left": 3}).press("Haste")["a"].effects
    assert (haste.lasts, haste.left) == ("rounds", 3)


@pytest.mark.parametrize("end", [("Start battle", "End battle"), ("New day",)])
def test_a_picked_spell_ends_with_the_battle_or_the_day(ada, end):
    ada.press("Add effect", "Bless", *end)
    assert [effect.name for effect in ada["a"].effects if effect.active] == []


def test_a_typed_name_brings_the_librarys_effect(ada):
    ada.press("Add effect").type({"Spell, item or ability": " bless"}).press("Add")
    assert ada.sees("+1 morale on attacks")["a"].effects[0].lasts == "battle"


def test_what_is_kept_is_what_the_form_shows(ada):
    ada.press("Add effect").type({"Spell, item or ability": "Bless", "Rounds left": 4})
    ada.press("Keep in the library", "Close", "Add effect", "Bless").sees("+1 morale", "4 rounds")


def test_a_typed_name_brings_the_librarys_armour(bo):
    bo.press("Gear", "Add armour").type({"Name": "Mail shirt"}).press("Save")
    assert bo["a"].items[0].armour > 0


@pytest.mark.parametrize(("name", "left"), [("Wand of light", 19), ("Smite", 50)])
def test_a_new_day_restores_only_what_is_daily(ada, name, left):
    ada.press("Add tracker").type({"What it counts": name, "How many when full": 50})
    ada.type({"Left now": 19}).press("Add", "New day")
    if "A new day restores" in ada.words:
        ada.press("Start the day")
    assert ada["a"].trackers[0].left == left


def test_a_tracker_whose_name_does_not_tell_asks(ada):
    ada.press("Add tracker").type({"What it counts": "Fury", "How many when full": 3}).press("Add")
    assert ada.sees("When is it restored?")["a"].trackers == ()


def test_your_own_crossbow_adds_no_strength(ada):
    ada.press("Add a weapon", "Your own weapon").type({"Name": "Gran’s crossbow", "Damage": "1d8"})
    (attack,) = lionheart.attacks(ada.press("Save")["a"])
    assert (attack.reach, attack.bonuses, attack.damage) == ("ranged", (2,), "1d8")


def test_a_lima_longbow_is_a_bow(bo):
    bo.press("Gear", "Add a weapon").type({"Name": "Elven longbow", "Damage": "1d8"})
    assert bo.press("Save")["a"].items[0].weapon.kind == "bow"


@pytest.mark.parametrize(("name", "ability"), [("Cleric", "Wis"), ("Wizard", "Int")])
def test_a_class_casts_by_its_own_ability(name, ability):
    assert spellcraft.ability(hero(class_=CLASSES[name])) == ability


def test_the_larger_grant_of_temporary_hp_stands(ada):
    for amount in (7, 3):
        ada.press("Heal").tick("As temporary HP").press(amount)
    assert ada["a"].temporary_hp == 7


def test_a_spells_one_type_covers_all_its_dice(ada):
    ada.press("Spells", "Slots and casting").type({"Level 1": 2}).press("Save", "Add a spell")
    ada.type({"Name": "Darts", "Dice": "3d4+3 force"}).press("Add", "Play")
    assert "weapon" not in ada.throwing(1, 2, 3).press("Darts").sees("9").logged("a")


@pytest.mark.parametrize(
    ("answer", "dealt"), [("All of it", {"fire": 6}), ("Only the", {"weapon": 5, "fire": 3})]
)
def test_a_weapons_doubtful_damage_is_asked_about(ada, answer, dealt):
    ada.press("Add a weapon", "Your own weapon").type({"Name": "Brand", "Damage": "2d6+3 fire"})
    assert ada.press("Save").sees("How much is fire?")["a"].items == ()
    ada.tick(answer).press("Save").throwing(15, 1, 2).press("Brand")
    assert ada["a"].last_attack.swings[0].damage == dealt


@pytest.mark.parametrize(
    ("typed", "hint"),
    [("1d8+5/19-20", "critical"), ("1d8+5/20", "critical"), ("1d6dl1", "none of")],
)
def test_the_tray_refuses_what_cannot_be_meant(typed, hint):
    Visitor().at("#/dice").type({"Dice": typed}).press("Roll").sees(hint)
