"""The tour of Lionheart's screens."""

from tests.browser.tour_steps import dialogs

LONG_NAME = "Maximiliana Featherstonehaugh-Cholmondeley of the Nine Drowned Bridges"


def sheet(player):
    player.sheet("Maren")
    yield "lionheart sheet"
    player.tap("DC").type({"DC": 17}).tap("Diplomacy")
    yield "stakes"
    player.tap("Roll as it is")
    yield "real dice"
    player.tap("10")
    yield "lionheart roll"
    yield from dialogs(player, "Change DC")
    player.tap("4 LP: +2")
    yield from dialogs(
        player,
        *("GM: peaceful?", "Explain Strength", "Explain Longsword > Edit", "Add a skill"),
        *("Lionheart points > Correct by hand", "Hit points", "Spend", "Spend > For an ally"),
        *("Heal", "Add effect > Change a score", "More for Maren", "More for Maren > House rules"),
        "Change the portrait",
    )
    player.type({"Foe’s AC": 28}).tap("Longsword", "20", "19", "5")
    yield "attack card"
    yield from dialogs(player, "Confirm swing 1", "AC 18", "Add a weapon")
    player.tap("Gear")
    yield "lionheart gear"
    player.tap("Levels", "Level up")
    yield "level up"
    player.type({"Hit die shows": 2}).tap("Level up")
    yield "levels"
    yield from dialogs(player, "Level 5 LP", "2 skill ranks")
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


def spells(player):
    player.sheet("Ilvane")
    yield "a wizard"
    player.tap("Spells")
    yield "spells"
    yield from dialogs(player, "Add a spell", "Slots and casting")
    player.tap("Levels", "What a wizard would bring")
    yield "what a class would bring"
    player.tap("Take it", "Play")
    yield "still to choose"
    yield from dialogs(player, "2 feats")
    player.tap("Spells")
    yield from dialogs(player, "Choose spells")
    player.sheet("Maren", "Levels", "Scores, HP and luck", "Play", "Wisdom", "12")
    yield "scores, HP and luck"
    yield from dialogs(player, "Change a score", "Hint", "Cheat death", "Advance")
    player.tap("Levels", "Grow into a full sheet", "Play")
    yield from dialogs(player, "2 ranks")


def builder(player):
    yield from dialogs(player.go("#/"), "Copy from paper: Lionheart")
    player.tap("New Lionheart character")
    yield "lionheart builder"
    player.tap("Scores, HP and luck")
    yield "the chapter’s builder"
    player.tap("A full sheet")
    player.tap("Roll the dice").throw("7 2 5 3 1 4").tap("Strength", "Wisdom", "Human", "Ranger")
    player.type({"Name": LONG_NAME})
    yield "placing dice"
    yield from dialogs(player, "Another race", "Another class")
    player.tap("Dexterity", "Constitution", "Intelligence", "Charisma", "Finish")
    yield "a long name"
