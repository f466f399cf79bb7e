"""A walk past every screen and dialog. It yields a name at each, for a test to look at it."""

from playwright.sync_api import expect

from tests.browser import tour_library, tour_lima, tour_lionheart, tour_sharing, tour_table
from tests.browser.tour_steps import dialogs
from tests.support import FIXTURES


def main_journey(player):
    """Builds a character of each game, then rolls, spends, reloads and shares."""
    player.tap("New Lionheart character", "Real dice", "Roll the dice").throw("6 1 2 3 1 1")
    player.shows("68 points of scores + 20 LP", "roll this low or lower")
    player.tap("Strength", "Dexterity", "Constitution").type({"Name": "Ada"}).reload()
    player.tap("Intelligence", "Wisdom", "Charisma", "Dwarf", "Fighter", "Neutral", "Finish")
    player.tap("+2 for 2 LP first", "Strength", "10").shows("Dwarf Fighter 1", "18 / 20")
    player.tap("Dexterity", "7", "4 LP: +2").shows("14 / 20")

    player.go("#/").tap("New LiMa character", "Buy Willpower", "Buy Willpower").shows("230")
    player.type({"Name": "Bo"}).reload().tap("Buy fire resistance", "Finish")
    expect(player.page.get_by_role("heading", name="Bo", exact=True)).to_be_in_viewport()
    player.tap("Dodge", "20")
    player.tap("Take a hit", "Fire", "9").reload().shows("8 / 15", "211", "Natural 20")
    player.sheet("Ada").reload().shows("14 / 20", "LP +2")

    player.tap("More for Ada", "Share")
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
    player.go("#/dice").type({"Dice": "2d20kh1", "At least": 20}).shows("9.8%")


def leg(player, name):
    """One stretch of the tour, for a player with nothing saved."""
    first = name == next(iter(LEGS))
    yield from ["welcome"] * first
    player.with_party().seed().tap("Real dice")
    yield from ["characters"] * first
    for part in LEGS[name]:
        yield from part(player)


def _tray(player):
    player.go("#/dice").tap("Real dice")
    yield "empty tray"
    player.type({"Dice": "4d6r1"}).tap("Roll")
    yield "bad notation"
    player.type({"Dice": "4d6kh3 + d8 + d20", "At least": 25}).tap("Roll", "Again", "Add favourite")
    player.type({"Name": "Smite"}).tap("Add")
    yield "tray"
    player.type({"Dice": "100d6"}).tap("Roll")
    yield "many dice"


def _keeping(player):
    player.go("#/licences").tap("Inside Pyodide")
    yield "licences"
    for route in ("rules", "rules/damage", "settings", "import", "nowhere"):
        player.go(f"#/{route}")
        yield route
    yield from dialogs(player.go("#/"), "Back up", "Back up > Download")
    player.choose_file((FIXTURES / "format-1.json").read_bytes())
    player.tap("Import 7").sheet("Ólafur", "New day", "Start the day")
    yield from dialogs(player, "More for Ólafur > Share", "More for Ólafur > Export")
    player.tap("Damage", "1").choose_file((FIXTURES / "format-1.json").read_bytes())
    yield "import preview"


# Each leg is a test of its own, and starts with the sample party and real dice on.
LEGS = {
    "lionheart": (tour_lionheart.sheet, tour_lionheart.spells),
    "lima": (tour_lima.sheet, tour_lima.builder),
    "table": (tour_lionheart.builder, tour_table.table),  # the long name comes to the table
    "powers": (tour_table.powers,),
    "evening": (tour_table.evening,),
    "library": (tour_library.store, tour_library.encounters),
    "keeping": (_tray, tour_sharing.sharing, tour_sharing.rewards, _keeping),
}
