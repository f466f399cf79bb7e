"""LiMa's handlers, by their results."""

from decimal import Decimal

import pytest

from tableside.lima.character import Item
from tests.support import adventurer
from tests.ui.visitor import Visitor


def bo(**facts):
    return Visitor(adventurer(id="b", **facts))


def test_a_load_shows_wherever_speed_and_dodge_do():
    page = bo(items=(Item(key=1, name="Anvil", weight=Decimal(999)),))
    page.press("Explain Agility").sees("Dodge 0", "Speed 10 ft", "Run 0 ft")
    page.press("Close", "Buy", "Stats and skills").sees("Dodge 0", "Speed 10 → 11 ft", "Run 0 ft")


def test_ignoring_defenses_is_an_option():
    page = bo().press("Take a hit").type({"Another amount": 9}).sees("7 taken")
    page.tick("Ignore defenses").sees("9 taken")
    assert page["b"].damage == 0
    assert page.press("Take damage")["b"].damage == 9


@pytest.mark.parametrize(
    ("typed", "shown", "taken"), [("5+3", [], 6), ("2d8+3", [4, 5], 10), ("5 + 4 fire", [], 4)]
)
def test_a_hit_takes_sums_dice_and_types(typed, shown, taken):
    page = bo(resistances={"fire": 1}).throwing(*shown).press("Take a hit")
    assert page.type({"Another amount": typed}).press("Take damage")["b"].damage == taken


@pytest.mark.parametrize(
    ("typed", "preview"), [("5 SP", "5 SP to Bo."), ("2+3", "2+3 SP to Bo."), ("abc", "must be a")]
)
def test_the_preview_of_an_award(typed, preview):
    page = bo().press("Award").type({"SP, or dice": typed}).sees(preview)
    assert "SP SP" not in page.words and "abc SP" not in page.words
    assert page.press("Award")["b"].sp == (50 if typed == "abc" else 55)


def test_a_natural_20_on_the_sheet_counts_for_the_evening():
    bo().throwing(20).press("Dodge").at("#/table").sees("1 SP tonight")


def test_an_unknown_type_of_damage_lists_the_types():
    page = bo().press("Gear", "Add a weapon").type({"Damage": "1d6 acid"})
    page.sees("The types are physical, ice").type({"Damage": "2d6+3 plus 1d6 cold"})
    page.sees("Deals 5 to 15 physical and 1 to 6 ice.")


def test_a_lesson_with_no_name_yet_shows_its_price():
    bo().press("Buy", "Learn a skill").sees("This costs 5 SP.")


@pytest.mark.parametrize(("hours", "ticked"), [(1, False), (8, True)])
def test_only_a_night_begins_a_new_day_unasked(hours, ticked):
    page = bo().press("Sleep").type({"Hours": hours})
    assert ("checked" in page.field("A new day begins").attrib) == ticked
