"""The tour's stops in the library."""

from tests.browser.tour_steps import dialogs
from tests.lionheart.blocks import STALKER


def store(player):
    player.go("#/library").tap("Paste a stat block").type({"Stat block": STALKER}).settle()
    yield "pasting a stat block"
    player.tap("Keep")
    yield "library"
    yield from dialogs(player, "Mire Stalker", "Mire Stalker > Edit", "Add Mire Stalker")
    yield from dialogs(player.go("#/library/lima"), "New creature")
    player.go("#/library/packs")
    yield "packs"
    yield from dialogs(player, "Name this pack")


def encounters(player):
    player.go("#/library").tap("Encounters", "New encounter", "Add Mire Stalker")
    player.type({"Name": "The ford", "Notes": "It wants a toll."})
    player.sees("1,000 fights")
    yield "making an encounter"
    player.tap("Suggest").sees("Major:")
    yield "suggested numbers"
    player.tap("Save")
    yield "encounters"
    yield from dialogs(player, "Put on the table > Notes on The ford")
    player.tap("Encounters", "New encounter", "Add a check", "Add a trap")
    player.type({"Name": "The bridge", "Check": "Perception", "DC": 17})
    player.type({"Its name": "Loose plank", "Save DC": 15, "Damage": "2d6"})
    yield "making a scene"
    player.tap("Save", "Put on the table: The bridge")
    yield "a scene on the table"
    yield from dialogs(player, "Trap: Loose plank")
    player.tap("Put The bridge away")
    player.go("#/settings").tap("New campaign").type({"Name": "Tuesdays"}).tap("Create")
    yield from dialogs(player, "Campaign: Tuesdays")
