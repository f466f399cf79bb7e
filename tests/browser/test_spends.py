"""Nothing that costs points arrives under the finger."""

import re

import pytest

from tests.browser.player import PHONE, TABLET, UPRIGHT
from tests.browser.test_table import LOADED_DICE

SIZES = pytest.mark.parametrize(
    "viewport", [TABLET, UPRIGHT, PHONE], ids=["tablet", "upright", "phone"]
)
SLOW = 0.5  # seconds, which is too late to be half of a double tap

# The words of each spend that overlaps a place.
SPENDS_OVER = """({ x, y, width, height }) =>
    [...hand.front().querySelectorAll(".option, [data-costs]")].filter((spend) => {
        const { left, right, top, bottom } = spend.getBoundingClientRect();
        return left < x + width && right > x && top < y + height && bottom > y;
    }).map((spend) => spend.innerText)"""
SCROLL_A_TILE_TO = """({ x, y, does }) =>
    [...document.querySelectorAll(`[data-do="${does}"]`)].some((tile) => {
        const { top, height } = tile.getBoundingClientRect();
        scrollBy({ top: top + height / 2 - y, behavior: "instant" });
        return tile.contains(document.elementFromPoint(x, y));
    })"""
# However slow the machine is, the second tap comes while a hold lasts.
STOP_TIME = "document.getAnimations().forEach((a) => a.effect.target?.dataset.do && a.pause())"


def spends_in_place_of(player, name, within):
    """Tap a control, and return the spends that then lie on any of its place."""
    scope = player.page.locator(within)
    spot = player.spot(name, scope)
    box = player.control(name, scope).bounding_box()
    player.touch(spot).page.evaluate("hand.still()")
    return player.page.evaluate(SPENDS_OVER, box)


@SIZES
def test_no_spend_takes_the_place_of_a_key_of_the_last_roll(player, viewport):
    player.seed().tap("Add a sample party").page.set_viewport_size(viewport)
    for hero, roll, key in [
        ("Brannoch", "Ember blade", "Damage"),
        ("Brannoch", "Unarmed", "Damage"),
    ]:
        assert spends_in_place_of(player.sheet(hero, roll), key, ".dock") == [], roll
        player.sees("3 SP")


def is_held(player, spot):
    """Tap a spot. Return whether a spend came there, and check that a second tap misses it."""
    player.touch(spot).page.evaluate(STOP_TIME)
    if not (arrived := player.page.evaluate(SPENDS_OVER, spot | {"width": 1, "height": 1})):
        return False
    saves = player.page.evaluate("hand.saves()")
    assert player.touch(spot, SLOW).page.evaluate("hand.saves()") == saves, arrived
    return True


@pytest.mark.parametrize(("hero", "roll"), [("Sable", "Dodge"), ("Maren", "Will")])
def test_a_spend_that_rises_over_a_tile_waits_and_then_counts(player, hero, roll):
    """A tile can be scrolled to anywhere, so no layout keeps the result clear of it."""
    player.seed().tap("Add a sample party").page.set_viewport_size(PHONE)
    spend = player.sheet(hero, roll).page.locator(".dock .option").first.bounding_box()
    spot = {"x": spend["x"] + 40, "y": spend["y"] + spend["height"] / 2}
    does = player.tap("Undo").control(roll).get_attribute("data-do")
    assert player.page.evaluate(SCROLL_A_TILE_TO, spot | {"does": does})
    assert is_held(player, spot)
    before = player.saved(hero)
    player.page.evaluate("hand.still()")
    assert player.touch(spot).saved(hero) != before


@SIZES
def test_a_spend_that_a_dialog_brings_waits(party, viewport):
    """The opener is moved to each spend's place, since some screen will have it there."""
    party.page.set_viewport_size(viewport)
    opener = party.sheet("Maren").control("Spend LP").element_handle()
    party.tap("Spend LP").page.evaluate("hand.still()")
    spends = party.front.get_by_role("button", name=re.compile(r"\d LP"))
    places = [spend.bounding_box() for spend in spends.all()]
    assert len(places) > 3
    for place in places:
        party.tap("Close")
        opener.evaluate(
            """(key, { x, y }) => Object.assign(key.style, {
                position: "fixed", zIndex: 9, left: `${x}px`, top: `${y}px` })""",
            place,
        )
        assert is_held(party, {"x": place["x"] + 20, "y": place["y"] + 20})
        party.sees("An extra action")


@SIZES
def test_at_the_table_no_spend_takes_the_place_of_a_defense(player, viewport):
    gm = player.seed().tap("Add a sample party").go("#/table").tap("Add NPCs").tick("Type them")
    gm.type({"Name": "Orc", "Attack bonus": "+8", "Its damage": "7"}).tap("Add", "Start battle")
    gm.type({"Initiative for Orc": 40}).tap("Start battle", "Target Brannoch")
    gm.page.set_viewport_size(viewport)
    gm.page.evaluate(LOADED_DICE)
    gm.tap("Attack")
    for defense in ("Dodge", "Parry"):
        assert spends_in_place_of(gm, f"Brannoch Vale: {defense}", ".blow") == []
        gm.shows("3 SP").tap("Undo")
