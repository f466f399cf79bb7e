"""What sharing shows is on the screen, and not merely in the page."""

from playwright.sync_api import expect

from tests.browser.player import PHONE


def test_a_tablet_shows_the_controls_beside_a_code(party):
    party.sheet("Korrag").tap("More for", "Share")
    expect(party.field("Link")).to_be_in_viewport(ratio=0.99)


def test_on_a_phone_the_buttons_of_a_scan_leave_its_preview_clear(party):
    link = party.sheet("Korrag").tap("More for", "Share").field("Link").input_value()
    party.tap("Close").forget_everything().page.set_viewport_size(PHONE)
    party.tap("Scan").type({"Or paste a link or code": link}).tap("Read")
    preview, buttons = (party.front.locator(part).bounding_box() for part in (".panel", ".decide"))
    assert preview["y"] + preview["height"] <= buttons["y"]
