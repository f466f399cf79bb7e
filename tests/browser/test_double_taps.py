"""A double tap acts once, by touch, unless the control is meant for repeating.

test_access.py tries every kind of control on the tour.
"""

import pytest
from playwright.sync_api import expect

from tests.browser.double_taps import QUICK
from tests.browser.player import PHONE, TABLET, UPRIGHT

SIZES = pytest.mark.parametrize(
    "viewport", [TABLET, UPRIGHT, PHONE], ids=["tablet", "upright", "phone"]
)


def taps(player, name, times):
    spot = player.spot(name)
    player.touch(spot)
    for _ in range(times - 1):
        player.touch(spot, QUICK)
    return player


@SIZES
def test_quick_taps_in_play(party, viewport):
    party.page.set_viewport_size(viewport)
    taps(party.sheet("Maren"), "Damage", 3).sees("Another amount").shows("29 / 29")
    taps(party, "4", 2).shows("25 / 29")

    party.sheet("Sable").tap("Shadow bolt", "4").throw("1 5")
    before = party.saved("Sable")["ledger"]
    taps(party, "+5 PE", 4)
    assert sum(line["amount"] for line in party.saved("Sable")["ledger"][len(before) :]) == -8

    party.go("#/dice").type({"Dice": "4d20"}).tap("Roll")
    thirteen, nineteen = party.spot(13), party.spot(19)
    party.touch(thirteen).touch(nineteen, QUICK).touch(nineteen, QUICK).sees("So far: 13, 19, 19")
    taps(party, 1, 2)
    expect(party.page.locator("[role=status] .total")).to_have_text("52")


def test_a_quick_tap_counts_on_a_neighbour_or_after_typing(party):
    party.sheet("Sable").tap("Take a hit").tick("Several types")
    one, two = party.spot(1), party.spot(2)
    edge = (one["x"] + two["x"]) / 2
    party.touch(one | {"x": edge - 15}).touch(two | {"x": edge + 15}, QUICK)
    # The first tap alone would leave 1.
    expect(party.field("Another amount")).to_have_value("2")

    roll = party.go("#/dice").tap("Real dice").type({"Dice": "d6"}).spot("Roll")
    party.touch(roll).type({"Dice": "d8"}).touch(roll, QUICK)
    expect(party.page.locator("ol.list li")).to_have_count(2)


def test_a_tap_that_opens_a_form_does_not_also_submit_it(party):
    party.sheet("Maren").tap("Lionheart points", "Correct by hand").sees("Reason, for the log")
    expect(party.page.locator("dialog .refusal")).to_have_count(0)
