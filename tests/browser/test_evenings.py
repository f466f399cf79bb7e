import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, TABLET
from tests.lionheart.blocks import STALKER

COUNT_TAPS = """() => {
    if (self.tapsMade === undefined) addEventListener("click", () => self.tapsMade++, true);
    self.tapsMade = 0;
}"""
AS_A_COPY = """() => {
    const save = (key) => JSON.parse(localStorage[key]);
    for (const key of Object.keys(localStorage).filter((key) => key.includes(":character:"))) {
        const { character, ...rest } = save(key);
        const copy = { at: 1, received: 1 };
        localStorage[key] = JSON.stringify({ ...rest, character: { ...character, copy } });
    }
}"""
SHARE = {"pp": 15, "gp": 2, "sp": 8, "cp": 5}


def taps(gm, *names):
    gm.page.evaluate(COUNT_TAPS)
    return gm.tap(*names).page.evaluate("tapsMade")


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_the_spoils_take_4_taps_and_the_end_of_the_evening_3(player, size):
    gm = player.tap("Add a sample party")
    gm.page.set_viewport_size(size)
    gm.page.evaluate(AS_A_COPY)
    gm.reload().go("#/library").tap("Paste a stat block").type({"Stat block": STALKER}).settle()
    gm.tap("Keep", "Encounters", "New encounter", "Add Mire Stalker", "Add treasure")
    gm.type({"Name": "The ford", "Platinum (pp)": 107, "Item": "Brass key"})
    gm.tap("Save", "Put on the table", "Start battle", "Start battle")
    gm.tap("Table menu", "Group hit", "Enemies").type({"Another amount": 999}).tap("Apply")

    assert taps(gm, "End battle", "Minor 1d6", "Share it out", "Give") == 4
    sable = gm.saved("Sable")
    assert (sable["coins"], sable["ledger"][-1]["reason"]) == (SHARE, "Minor encounter")
    gm.sees("Kept for later: 5 cp", "Brass key to")

    assert taps(gm, "Table menu", "End the evening", "End the evening") == 3
    expect(gm.page.get_by_role("img", name="QR code")).to_be_in_viewport()
    gm.sees("Rewards for everyone", "Back up").tap("Close").reload().shows("Last time…", "The ford")
    assert b"- The ford: a minor fight" in gm.tap("Read it all").download("Save as Markdown")
    gm.page.emulate_media(media="print")
    expect(gm.page.get_by_role("button")).to_have_count(0)
    expect(gm.page.get_by_role("heading", name="Treasure")).to_be_visible()
