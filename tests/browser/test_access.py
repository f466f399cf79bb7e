"""Every screen and dialog, at each size and in each theme, with the server gone."""

import pytest
from playwright.sync_api import expect

from tests.browser.inspector import Inspector
from tests.browser.player import TABLET
from tests.browser.tour import LEGS, leg


@pytest.mark.long
@pytest.mark.xdist_group("tour")  # one tab, which remembers what has passed
@pytest.mark.parametrize("name", LEGS)
def test_axe_reports_nothing_everything_fits_and_double_taps_act_once(offline, name):
    inspector, found = Inspector(offline), {}
    for stop in leg(offline, name):
        for look, problem in inspector.problems():
            found.setdefault(" ".join(problem.split()), f"{stop} ({look})")
    assert not found, "\n".join(f"{place}: {problem}" for problem, place in found.items())
    assert inspector.fewest_kinds_tapped() > 30  # or the double taps have gone blind


def test_in_a_short_window_the_result_comes_into_view(party):
    party.page.set_viewport_size({"width": 844, "height": 390})
    party.sheet("Maren").tap("Strength", "9")
    expect(party.page.locator(".result .total")).to_be_in_viewport()


def test_a_round_by_keyboard_alone_is_announced(party):
    keyboard, news = party.sheet("Maren").page.keyboard, party.page.locator("[aria-live]")

    def press(name):
        for _ in range(80):
            if party.control(name).evaluate("(control) => control === document.activeElement"):
                return keyboard.press("Enter")
            keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    for name in ("Fortitude", "9", "2 LP: +1"):
        press(name)
    expect(news).to_contain_text("spends 2 LP for +1 on Fortitude: 15")
    assert party.page.evaluate("document.activeElement.tagName") != "BODY"
    press("Heal")
    keyboard.press("Escape")
    expect(party.control("Heal")).to_be_focused()


def test_a_keyboard_neither_springs_up_nor_hides_the_field(party):
    party.sheet("Sable", "Gear", "Add a weapon")
    assert party.page.evaluate("document.activeElement.tagName") == "H2"
    party.field("Damage").click()
    party.page.set_viewport_size(TABLET | {"height": 390})
    party.page.keyboard.type("1d4")
    expect(party.field("Damage")).to_be_focused()
    expect(party.field("Damage")).to_be_in_viewport(ratio=1)
    expect(party.control("Save")).to_be_in_viewport(ratio=1)
