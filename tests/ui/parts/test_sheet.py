"""Effects, trackers, companions and earlier rolls, which every game's sheet has."""

import pytest

from tableside.transfer import share_codes
from tests.support import adventurer, hero
from tests.ui.visitor import Visitor


@pytest.fixture(params=[hero, adventurer])
def page(request):
    return Visitor(request.param(id="a", name="Ada"))


def track(page, name="Fury", most=3):
    page.press("Add tracker").type({"What it counts": name, "How many when full": most})
    return page.tick("By a new day").press("Add")


def test_empty_sections_take_no_room(page):
    assert "Effects" not in page.words
    assert "Trackers" not in page.words


def test_an_effect_has_no_length_until_it_is_given_one(page):
    page.press("Add effect").type({"Spell, item or ability": "Haze"}).tick("Days").press("Add")
    page.sees("Say how many days Haze lasts.").press("Close")
    page.press("Add effect").type({"Spell, item or ability": "Haze"}).press("Add")
    assert page["a"].effects[0].lasts == "until removed"


def test_an_ended_effect_is_one_tap_from_starting_again(page):
    page.press("Add effect").type({"Spell, item or ability": "Haze", "Rounds left": 2})
    page.press("Add", "Start battle", "Next round", "Next round")
    assert page["a"].effects == ()
    page.press("Haze: Off", "Next round", "Haze 1 round", "Start again")
    assert [effect.left for effect in page["a"].effects] == [2]


def test_a_tracker_is_spent_by_hand_and_by_an_effect(page):
    track(page).press("Use one: Fury", "Use one: Fury", "Regain one: Fury", "Add effect")
    page.type({"Spell, item or ability": "Frenzy", "Each round it spends": "Fury"}).press("Add")
    page.sees("1 of 3").press("Fury").type({"How many when full": 5}).press("Save").sees("3 of 5")


def test_earlier_rolls_stay_in_view_and_undo_with_their_roll(page):
    page.throwing(3, 11, 17).press("Strength", "Strength", "Strength").sees(
        "13 Strength 5 Strength"
    )
    page.press("Undo")
    assert [roll.total for roll in page["a"].earlier_rolls] == ["5"]


def with_wolf(page):
    return page.press("More for Ada", "Add a companion").type({"Name": "Wolf"}).press("Add")


def test_a_companion_is_one_tap_away_and_travels_with_the_owner(page):
    with_wolf(page).press("Ada", "Wolf")
    assert page.control("More for Wolf") is not None
    page.press("Ada", "More for Ada", "Share")
    assert [c.name for c, _ in share_codes.decode(page.front).characters] == ["Ada", "Wolf"]


def test_duplicating_and_deleting_an_owner_loses_no_companion(page):
    def owners():
        return {c.name: c.owner and page[c.owner].name for c in page.app.store.characters()}

    with_wolf(page).press("Ada", "More for Ada", "Duplicate")
    assert (owners()["Wolf"], owners()["Wolf (copy)"]) == ("Ada", "Ada (copy)")
    page.press("More for Ada", "Delete").sees("NPCs off the table Wolf", "Companions Wolf (copy)")
    assert owners()["Wolf"] == ""
    page.press("Undo")
    assert owners()["Wolf"] == "Ada"


def test_paper_has_the_trackers(page):
    track(page).sheet("a", "print").sees("Trackers", "Fury 3 of 3, daily")
