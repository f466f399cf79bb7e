"""Lionheart's handlers, by their results."""

import pytest

from tableside.lionheart.character import HouseRules
from tableside.lionheart.stand_ins.basics import racial
from tests.support import hero
from tests.ui.visitor import Visitor


def ada(**facts):
    return Visitor(hero(id="a", **facts))


def test_an_armed_bonus_lapses_with_the_rounds_use():
    page = ada(round=1).press("+2 for 2 LP first", "Spend", "Move")
    assert page.control("+2 for").get("aria-pressed") == "false"
    assert page.throwing(10).press("Strength")["a"].last_roll.total == 12

    page = ada(round=1).press("+2 for 2 LP first", "Spend", "Move", "Next round")
    assert page.throwing(10).press("Strength")["a"].lp == 19


@pytest.mark.parametrize("facts", [{"lp": 0}, {"has_lp": False, "lp": 0}])
def test_a_dc_shows_its_odds_with_no_lp_to_spend(facts):
    page = ada(**facts).press("DC").type({"DC": 13}).press("Strength").sees("Roll as it is", "50%")
    assert page.throwing(11).press("Roll as it is")["a"].last_roll.succeeds


def test_the_dead_are_offered_only_cheating_death():
    page = ada(dead=True, damage=30).press("Spend")
    names = ("Move", "The GM has one", "For an ally", "For yourself")
    assert [page.control(name).get("aria-disabled") for name in names] == [*["true"] * 3, None]
    assert page.press("Close", "Levels").control("Level up").get("aria-disabled")


def test_the_dying_roll_once_a_round_from_their_card():
    page = ada(damage=14).at("#/table").press("Start battle").type({"Initiative for Ada": 5})
    assert page.press("Start battle").said.endswith("Ada is dying: roll to stabilise.")
    page.throwing(2).press("Roll to stabilise", "Roll as it is").sheet("a").sees("Already rolled")


def test_a_chosen_racial_bonus_stays_where_it_was_put():
    page = Visitor().press("New Lionheart character", "Half-orc", "Wis", "Half-orc", "Human")
    assert page.app.store.characters()[0].race.modifiers == racial({"Wis": 2})


@pytest.mark.parametrize(("typed", "shown", "damage"), [("5+3", [], 8), ("2d4 + 1", [1, 4], 6)])
def test_damage_and_healing_take_sums_and_dice(typed, shown, damage):
    page = ada().throwing(*shown * 2).press("Damage").type({"Another amount": typed})
    assert page.press("Take damage")["a"].damage == damage
    assert ("Rolled 2d4 + 1: 1, 4." in page.logged("a")) == bool(shown)
    assert page.press("Heal").type({"Another amount": typed}).press("Heal")["a"].damage == 0


def test_no_hit_die_hint_with_its_house_rule_off():
    page = ada(house_rules=HouseRules(hit_die_luck=False)).press("Levels")
    assert "+1 LP" not in page.words + page.press("Level up").words


@pytest.mark.parametrize(
    ("dice", "typed", "total"),
    [
        ("2d10", "0 4", 14),
        ("d%", "00", 100),
        ("d%", "00 0", 100),
        ("d%", "00 7", 7),
        ("d%", "70 3", 73),
        ("2d100", "70 3", 73),
    ],
)
def test_real_dice_take_a_zero_for_the_highest_face(dice, typed, total):
    page = Visitor().at("#/dice").press("Real dice").type({"Dice": dice}).press("Roll")
    page.type({"Faces": typed}).press("Use these faces")
    assert f">{total}</strong>" in page.front
