"""The offer to spend on a roll ends with the evening."""

import pytest

from tests.support import adventurer, hero
from tests.ui.visitor import Visitor

HOUR = 3600


@pytest.fixture(params=["lima", "lionheart"])
def rolled(request):
    """A page with an offer on it, and the offer's name."""
    who, roll, offer = {
        "lima": (adventurer(id="a", sp=9), "Dodge", "3 SP: reroll"),
        "lionheart": (hero(id="a"), "Will", "2 LP: +1"),
    }[request.param]
    page = at_hour(Visitor(who), 0)
    return page.throwing(3, 18).press(roll).sees(offer), offer


def at_hour(page, hour):
    page.app.store.now = lambda: 1_800_000_000 + hour * HOUR
    return page.sheet("a", "log").sheet("a")


def test_ending_the_evening_ends_the_offer_and_undo_brings_it_back(rolled):
    page, offer = rolled
    page.at("#/table").press("Table menu", "End the evening", "End the evening")
    assert offer not in page.sheet("a").words
    assert len(page["a"].earlier_rolls) == 1
    page.press("Undo").sees(offer)


def test_on_a_players_own_device_it_lasts_through_a_break_but_not_until_next_week(rolled):
    page, offer = rolled
    left_on_screen, before = at_hour(page, 2).control(offer), page["a"]
    assert offer not in at_hour(page, 7 * 24).words
    assert page.app.store.party().characters["a"].last_roll is None
    page.tap(left_on_screen.attrib)
    assert page.app.store.find("a") == before


def test_the_first_deed_of_next_week_does_not_bring_it_back(rolled):
    page, offer = rolled
    at_hour(page, 7 * 24).press("Start battle")
    assert offer not in page.sheet("a").words
