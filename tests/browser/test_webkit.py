"""The main journey in Safari's engine. It runs with `tools/dev.py test --webkit`."""

import pytest

from tests.browser.webkit import WebKitPlayer, mini_browser
from tests.support import FIXTURES


@pytest.mark.long
def test_build_roll_spend_reload_import_and_run_a_battle(site):
    with mini_browser() as driver:
        player = WebKitPlayer(driver).open(site.url)
        assert "Chrome" not in driver.execute_script("return navigator.userAgent")

        player.tap("Real dice", "New Lionheart character", "Roll the dice")
        player.type({"Faces": "6 1 2 3 1 1"}).tap("Use these faces").type({"Name": "Ada"})
        player.tap("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
        player.tap("Dwarf", "Fighter", "Finish").shows("Dwarf Fighter 1", "20 / 20")
        player.type({"DC": "12"}).tap("Strength", "Roll as it is", "8").shows("Missed by 2")
        player.tap("4 LP: +2").reload().shows("Ada", "16 / 20", "Success")

        player.tap("Characters", "New LiMa character", "Buy Willpower", "Finish")
        player.tap("Take a hit", "9", "Apply").reload().shows("7 / 15", "240")

        player.tap("Real dice", "Characters", "Add a sample party", "Korrag", "Greataxe")
        player.shows("damage").tap("Table", "Encounters", "New encounter", "Add ")
        player.type({"Name": "The ford"}).tap("Save", "Put on the table")
        player.tap("Start battle", "Start battle", "Korrag", "Target Sable", "Greataxe")
        player.shows("Round 1", "Dodge").tap("Next turn")

        player.tap("Characters", "Import").choose_file(FIXTURES / "format-1.json")
        player.tap("Import 7").reload().shows("Ada", "Ólafur")
        player.tap("Dice").type({"Dice": "2d20kh1", "At least": "20"}).shows("9.8%")
