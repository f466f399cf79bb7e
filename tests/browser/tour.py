"""A walk past every screen and dialog. It yields a name at each, for a test to look at it."""

from playwright.sync_api import expect

from tools.dev import ROOT

LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondeley of the Nine Drowned Bridges"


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
    player.tap("Take a hit", "Fire", "9", "Apply").reload().shows("8 / 15", "211", "Natural 20")
    player.sheet("Ada").reload().shows("14 / 20", "LP +2")

    player.tap("More for Ada", "Share")
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
    player.go("#/dice").type({"Dice": "2d20kh1", "At least": 20}).shows("9.8%")


def tour(player):
    yield "welcome"
    player.tap("Add a sample party", "Real dice")
    yield "characters"
    for part in (_lionheart, _lionheart_builder, _lima, _lima_builder, _table, _tray, _keeping):
        yield from part(player)


def _dialogs(player, *paths):
    """Opens and closes each dialog. A path is one button, or several joined by " > "."""
    for path in paths:
        player.tap(*path.split(" > "))
        assert player.page.locator("dialog[open]").count(), path
        yield path
        player.tap("Close")


def _lionheart(player):
    player.sheet("Maren")
    yield "lionheart sheet"
    player.type({"DC": 17}).tap("Longsword")
    yield "stakes"
    player.tap("Roll as it is")
    yield "real dice"
    player.tap("8")
    yield "lionheart roll"
    yield from _dialogs(player, "Change DC")
    player.tap("4 LP: +2")
    yield from _dialogs(
        player,
        *("GM: peaceful?", "Explain Strength", "Explain Longsword > Edit", "Add a check"),
        *("Lionheart points > Correct by hand", "Hit points", "Spend", "Spend > For an ally"),
        *("Heal", "Add effect", "More for Maren", "More for Maren > House rules"),
    )
    player.tap("Levels", "Level up")
    yield "level up"
    player.type({"Hit die shows": 2}).tap("Level up")
    yield "levels"
    yield from _dialogs(player, "Level 5 LP", "4 skill ranks")
    player.tap("Notes")
    yield "notes"
    player.tap("Play", "Start battle", "Damage").type({"Another amount": 99}).tap("Take damage")
    yield "cheat death"
    player.tap("Close")
    yield "dead"
    player.tap("Cheat death", "Maren Ashdown spends", "End battle", "Undo", "Log")
    yield "log"
    player.tap("More for Maren", "Print")
    yield "lionheart printout"


def _lionheart_builder(player):
    yield from _dialogs(player.go("#/"), "Copy from paper: Lionheart")
    player.tap("New Lionheart character")
    yield "lionheart builder"
    player.tap("Roll the dice").throw("7 2 5 3 1 4").tap("Strength", "Wisdom", "Human", "Ranger")
    player.type({"Name": LONG_NAME})
    yield "placing dice"
    yield from _dialogs(player, "Another race", "Another class")
    player.tap("Dexterity", "Constitution", "Intelligence", "Charisma", "Finish")
    yield "a long name"


def _lima(player):
    player.sheet("Sable").tap("Shadow bolt", "4")
    yield "lima sheet"
    player.tap("Damage for Shadow bolt").throw("1 5")
    yield from _dialogs(player, "d6: 1", "Explain Willpower", "Speed", "Skill points", "Sleep")
    yield from _dialogs(player, "Explain Veil", "Award", "Regain", "Attacks a round", "Add effect")
    player.tap("Take a hit", "9", "Fire", "4", "Dark", "6")
    yield "taking a hit"
    player.tap("Apply", "Buy")
    yield "buying"
    yield from _dialogs(player, "Learn a spell", "Improve Lore", "Add a race", "House rules")
    player.tap("Gear")
    yield "gear"
    yield from _dialogs(player, "Add a weapon")
    player.tap("Ledger")
    yield "ledger"
    player.tap("More for Sable", "Print")
    yield "lima printout"


def _lima_builder(player):
    yield from _dialogs(player.go("#/"), "Copy from paper: LiMa")
    player.tap("New LiMa character", "Buy Strength", "Buy Agility")
    yield "lima builder"


def _table(player):
    player.go("#/table").tap("Real dice")
    yield from _dialogs(player, "Who is here")
    player.tap("Add NPCs").type({"Name": "Kobold", "How many": 5})
    yield "adding NPCs"
    player.tap("Add", "Start battle")
    yield "starting a battle"
    player.tap("Start battle", "Next turn")
    yield "table"
    yield from _dialogs(player, "More for Kobold 1", "More for Pip", "Group check", "Award SP")
    player.tap("Group hit", "Enemies", "1", "2")
    yield "group hit"
    player.tap("Apply", "Group check", "Roll for all")
    yield "group results"
    player.tap("Close", "End battle")
    yield from _dialogs(player, "Rest")


def _tray(player):
    player.go("#/dice")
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
    yield from _dialogs(player.go("#/"), "Back up", "Back up > Download")
    player.choose_file((ROOT / "tests/saves/fixtures/format-1.json").read_bytes())
    player.tap("Import 7").sheet("Ólafur", "New day")
    yield from _dialogs(player, "More for Ólafur > Share", "More for Ólafur > Export")
    player.tap("Damage", "1").choose_file(
        (ROOT / "tests/saves/fixtures/format-1.json").read_bytes()
    )
    yield "import preview"
