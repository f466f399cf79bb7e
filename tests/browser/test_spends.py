"""Nothing that costs points arrives under the finger."""

import pytest

from tests.browser.player import PHONE, TABLET, UPRIGHT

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
        ("Tamsin", "Field dressing", "Healing"),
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
