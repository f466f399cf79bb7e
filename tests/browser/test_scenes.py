import pytest

from tests.browser.player import PHONE, TABLET

COUNT_TAPS = "taps = 0, counter = () => taps++, addEventListener('click', counter, true)"


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_a_prepared_trap_takes_two_taps(player, size):
    player.page.set_viewport_size(size)
    gm = player.seed().tap("Add a sample party").go("#/table")
    gm.tap("Encounters", "New encounter", "Add a trap").type({"Name": "The bridge"})
    gm.type({"Its name": "Loose plank", "Save DC": 15, "Damage": "2d6+4"})
    gm.tap("Save", "Put on the table").reload().page.evaluate(COUNT_TAPS)

    gm.tap("Trap: Loose plank", "Spring it").sees("Maren Ashdown", "takes")
    assert gm.page.evaluate("removeEventListener('click', counter, true), taps") == 2
    assert gm.saved("Maren")["damage"] >= 3
    assert "damage" not in gm.saved("Pip")
