"""A double tap acts once, by touch, unless the control is meant for repeating."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, TABLET, UPRIGHT
from tests.browser.tour import tour

HERE = Path(__file__).parent
QUICK = 0.2
SIZES = pytest.mark.parametrize(
    "viewport", [TABLET, UPRIGHT, PHONE], ids=["tablet", "upright", "phone"]
)


def faults_on_this_screen(player, tried):
    page = player.page
    page.evaluate("doubleTaps.keep()")
    while control := page.evaluate("doubleTaps.next()"):
        tried.append(kind := control["kind"])
        once = player.touch(control["spot"]).page.evaluate("doubleTaps.state()")
        twice = player.touch(control["spot"], QUICK).page.evaluate("doubleTaps.state()")
        if once["repeats"]:
            if twice["heard"] != 1:
                yield f"{kind} missed its second tap"
        elif twice["digest"] != once["digest"]:
            yield f"{kind} did more at the second tap"
        if kind.startswith("SELECT"):
            page.keyboard.press("Escape")
        page.evaluate("doubleTaps.rewind()")


@pytest.mark.long
@SIZES
def test_every_kind_of_control_on_the_tour(visitor, viewport):
    page, tried = visitor.page, []
    page.set_viewport_size(viewport)
    visitor.open().go_backstage().page.evaluate(
        (HERE / "double_taps.js").read_text(encoding="utf-8")
    )
    faults = [
        f"{stop}: {fault}"
        for stop in tour(visitor)
        for fault in faults_on_this_screen(visitor, tried)
    ]
    assert faults == []
    assert len(tried) > 150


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

    party.sheet("Sable").tap("Shadow bolt", "4")
    before = party.saved("Sable")["ledger"]
    taps(party, "+5 PE", 4)
    assert sum(line["amount"] for line in party.saved("Sable")["ledger"][len(before) :]) == -8

    party.go("#/dice").type({"Dice": "4d20"}).tap("Roll")
    thirteen, nineteen = party.spot(13), party.spot(19)
    party.touch(thirteen).touch(nineteen, QUICK).touch(nineteen, QUICK).sees("So far: 13, 19, 19")
    taps(party, 1, 2)
    expect(party.page.locator("[role=status] .total")).to_have_text("52")


def test_a_quick_tap_counts_on_a_neighbour_or_after_typing(party):
    party.sheet("Sable").tap("Take a hit")
    one, two = party.spot(1), party.spot(2)
    edge = (one["x"] + two["x"]) / 2
    party.touch(one | {"x": edge - 15}).touch(two | {"x": edge + 15}, QUICK)
    expect(party.field("Physical damage")).to_have_value("12")

    roll = party.go("#/dice").tap("Real dice").type({"Dice": "d6"}).spot("Roll")
    party.touch(roll).type({"Dice": "d8"}).touch(roll, QUICK)
    expect(party.page.locator("ol.list li")).to_have_count(2)


def test_a_tap_that_opens_a_form_does_not_also_submit_it(party):
    party.sheet("Maren").tap("Lionheart points", "Correct by hand").sees("Reason, for the log")
    expect(party.page.locator("dialog .refusal")).to_have_count(0)
