from playwright.sync_api import expect

from tests.browser.player import PHONE


def test_a_newcomer_on_a_phone_attacks_in_two_taps_and_clears_up_in_one(player):
    page = player.seed().page
    page.set_viewport_size(PHONE)
    spot = player.spot("Try a fight: Lionheart")
    player.touch(spot).touch(spot, after=0.1).shows("Round 1", "Maren Ashdown’s turn")
    expect(page.locator("button.forecast")).to_be_in_viewport(ratio=1)
    expect(player.reload().control("Longsword")).to_be_in_viewport(ratio=1)
    player.tap("Longsword").shows("Maren Ashdown attacks Thornback boar 1")
    expect(page.get_by_text("luck (LP)")).to_be_in_viewport(ratio=1)
    player.tap("Clear the trial").shows("Pull up a chair", "Add a sample party")
    assert [key for key in player.stored() if ":character:" in key or "@" in key] == []
