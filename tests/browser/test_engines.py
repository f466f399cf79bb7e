"""The journey in Safari's engine and in Firefox: `tools/dev.py test --webkit --firefox`."""

import pytest

from tableside.lionheart.character import ABILITY_NAMES
from tests.browser import engines, photos
from tests.support import FIXTURES
from tools.dev import ROOT
from tools.serve import serving


@pytest.fixture(params=["webkit", "firefox"])
def player(request, tmp_path):
    """Starts with the server gone, after one visit."""
    if not request.config.getoption(request.param):
        pytest.skip(f"needs --{request.param}")
    with getattr(engines, request.param)(tmp_path) as player:
        with serving(ROOT / "dist", "/some/sub-path/") as site:
            player.open(site.url).wait("return document.body.textContent.includes('Ready for')")
        assert "Chrome" not in player.run("return navigator.userAgent")
        yield player.open(site.url)


def a_hero_of_each_game(player, folder):
    player.tap("Real dice", "New Lionheart character", "Scores, HP and luck", "Roll the dice")
    player.type({"Faces": "6 1 2 3 1 1"}).tap("Use these faces").type({"Name": "Ada"})
    player.tap(*ABILITY_NAMES.values(), "d10", "Finish").shows("Level 1", "20 / 20")
    player.type({"DC": "12"}).tap("Strength", "Roll as it is", "8").shows("Missed by 2")
    player.tap("4 LP: +2").reload().shows("Ada", "16 / 20", "Success")

    player.tap("Change the portrait").choose_file(photos.on_its_side(folder))
    portrait = player.wait("return document.querySelector('.heading img')?.src")
    assert photos.is_upright(portrait.partition(",")[2])

    player.tap("Real dice", "Characters", "New LiMa character", "Buy Willpower", "Finish")
    player.tap("Take a hit", "9").shows("7 / 15", "240")

    player.tap("Characters", "New Lionheart character", "Cleric", "Roll the dice")
    player.tap("Place as suggested", "Dwarf", "The cleric’s start", "Finish", "Mace")
    player.shows("Dwarf Cleric 1", "Channel energy", "Set AC")


def an_evening(player):
    player.tap("Characters", "Add a sample party", "Table", "Encounters", "New encounter", "Add ")
    player.shows("1,000 fights").type({"Name": "The ford"}).tap("Save", "Put on the table")
    player.tap("Start battle", "Start battle", "Korrag", "Target Sable", "Greataxe")
    player.shows("Round 1", "Dodge").tap("Table menu", "Players’ screen").shows("Round 1", "Korrag")
    player.tap("Back to the GM", "End battle").shows("The forecast was")
    player.tap("End the evening", "End the evening", "Close", "Read it all").shows("The ford")


@pytest.mark.long
def test_the_journey_with_the_server_gone(player, tmp_path):
    a_hero_of_each_game(player, tmp_path)
    an_evening(player)
    player.tap("Characters", "Import").choose_file(FIXTURES / "format-1.json")
    player.tap("Import 7").reload().shows("Ada", "Ólafur")
    player.tap("Dice").type({"Dice": "2d20kh1", "At least": "20"}).shows("9.8%")
