"""Modifiers, lasting keys and forms that save only what was changed, on screen."""

from decimal import Decimal

import pytest

from tableside.lima.character import Item, Weapon
from tableside.lionheart.character import Check
from tableside.lionheart.facts import possessions
from tableside.ui.runtime import on
from tableside.ui.screens.table import typed_powers
from tests.support import adventurer, hero
from tests.ui.visitor import Visitor

SWORD = possessions.Item(key=1, name="Sword", weapon=possessions.Weapon(damage="1d8"))
WILL = Check(key=1, name="Poise", kind="save", ability="Wis")


def effect(page, name, **modifier):
    page.press("Add effect").type({"Spell, item or ability": name}).tick("Until removed")
    return page.press("Add a modifier").type(modifier).press("Add")


def test_morale_on_attacks_moves_the_attack_and_its_odds_and_explains_itself():
    page = effect(Visitor(hero(id="a", items=(SWORD,))), "Valour", On="attacks", Kind="morale")
    page.sees("+1 morale on attacks").press("Explain Sword").sees("Valour +1", "To hit +4")
    page.press("Close").press("DC").type({"DC": 15}).press("Sword").sees(
        "Roll as it is 20 LP left 50%"
    )


def test_armour_from_an_effect_reduces_a_hit_and_explains_itself():
    page = effect(Visitor(adventurer(id="b")), "Bark skin", On="armour", Amount=3)
    page.press("Armour").sees("Bark skin +3").press("Close", "Take a hit")
    page.type({"Another amount": 9}).sees("Armour −3")
    assert page.press("Take damage")["b"].damage == 4


def test_a_case_is_offered_before_and_after_the_roll():
    page = Visitor(hero(id="a", checks=(WILL,)))
    effect(page, "Brave", On="saves", Amount=4, **{"Only in this case": "against fear"})
    page.throwing(10, 10).press("Poise", "Against fear")
    assert page["a"].last_roll.total == 14
    page.press("DC").type({"DC": 15}).press("Poise").sees("30%").tick("Against fear").sees("50%")
    assert page.press("Roll as it is")["a"].last_roll.total == 14


def test_a_modifier_can_be_removed_from_its_effect():
    page = effect(Visitor(hero(id="a")), "Valour", On="attacks")
    assert page.press("Valour", "Remove modifier 1", "Save")["a"].effects[0].supplies == ()


def test_the_damage_of_a_removed_weapon_is_not_its_successors():
    page = Visitor(
        adventurer(id="b", items=(Item(key=1, name="Stick", weapon=Weapon(damage="d2")),))
    )
    page.throwing(5).press("Stick", "Gear", "Stick", "Remove", "Add a weapon")
    page.type({"Name": "Greataxe", "Damage": "1d12"}).press("Save", "Play")
    with pytest.raises(AssertionError, match="No “Damage for"):
        page.control("Damage for")


@pytest.fixture
def tabs():
    one = Visitor(adventurer(id="b", items=(Item(key=1, name="Rations"),))).press("Gear")
    return one, Visitor(local=one.local).sheet("b", "gear")


def test_two_tabs_each_save_what_they_changed(tabs):
    one, other = (tab.press("Rations") for tab in tabs)
    one.type({"Pounds each": "1½"}).press("Save")
    other.type({"Quantity": 6}).press("Save")
    assert one["b"].items == (Item(key=1, name="Rations", weight=Decimal("1.5"), quantity=6),)


@pytest.mark.parametrize("removal", [("Rope", "Remove"), ("Undo",)])
def test_a_form_left_open_never_overwrites_a_newer_entry(tabs, removal):
    one, other = tabs
    other.press("Add an item").type({"Name": "Rope"}).press("Save")
    one.sheet("b", "gear").press("Rope").type({"Quantity": 9})
    other.press(*removal, "Add an item").type({"Name": "Lamp"}).press("Save")
    assert one.press("Save").said == "That is no longer on the sheet."
    assert [(item.name, item.quantity) for item in one["b"].items] == [("Rations", 1), ("Lamp", 1)]


def test_a_hero_with_too_many_lp_opens_with_a_warning_and_a_way_out():
    page = Visitor(hero(id="a", lp=99)).sees("99 LP are more than the maximum of 20")
    page.press("Lionheart points", "Correct by hand").type({"Current LP": 20, "Reason": "Slip"})
    assert "Check the sheet" not in page.press("Correct").words


def test_dice_typed_for_one_game_do_not_break_the_form_of_the_other():
    gm = Visitor(hero(id="a"), adventurer(id="b")).at("#/table")
    gm.app.tap(on(typed_powers.effect_form))
    gm.press("Add a modifier").type({"On": "damage"}).type({"Extra dice": "1d6"})
    gm.tick("Bo").sees("An effect on several")
