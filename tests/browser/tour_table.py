"""The tour's stops on the GM screen."""

from tests.browser.tour_steps import dialogs
from tests.lionheart.blocks import STALKER
from tests.lionheart.casters import EEL


def in_the_menu(*names):
    return [f"Table menu > {name}" for name in names]


def table(player):
    player.sheet("Pip", "Damage", "3", "Spells", "Add a spell").select("Level", "0")
    player.type({"Name": "Mend", "Dice, if any": "1d4"}).tick("The dice heal").tap("Add")
    player.go("#/table").tap("Real dice")
    yield from dialogs(player, "Pip > Mend")
    yield from dialogs(player, "Table menu", *in_the_menu("Who is here", "Player on paper"))
    player.tap("Table menu", "Add NPCs").type({"Name": "Kobold", "How many": 5})
    yield "adding NPCs"
    player.tap("Add", "Start battle")
    yield "starting a battle"
    player.tap("Start battle", "Next turn", "Tamsin", "Target Sable", "Unarmed")
    yield "table"
    player.tap("Forecast from here").sees("1,000 fights")
    yield "the forecast in battle"
    player.tap("Close")
    yield from dialogs(player, "Kobold 2 > More for Kobold 2 > What the players see")
    player.tap("Table menu", "Players’ screen")
    yield "the players’ screen"
    player.tap("Back to the GM")
    yield from dialogs(player, "Kobold 1 > More for Kobold 1", "Pip > More for Pip")
    yield from dialogs(player, *in_the_menu("Group check", "Group effect", "Award SP"))
    player.tap("Table menu", "Area spell", "Enemies").type({"Damage": "2d6", "Save DC": 12})
    yield "area spell"
    player.tap("Friends").type({"Damage": 2, "Save DC": 18}).tap("Apply")
    yield "what a power did"
    player.tap("Done", "Undo", "Table menu", "Group hit", "Enemies").type({"Another amount": 12})
    yield "group hit"
    player.tap("Apply", "Table menu", "Group check", "Roll for all")
    yield "group results"
    player.tap("Done", "Table menu", "Group check").type({"DC": 18}).tap("Roll for all")
    yield "group results with offers"
    yield from dialogs(player, "Close > Earlier rolls")
    player.tap("Table menu", "Group hit", "Enemies").type({"Another amount": 98}).tap("Apply")
    yield "a battle won"
    player.tap("Table menu", "Group hit", "Friends").type({"Another amount": 999}).tap("Apply")
    yield "several deaths"
    player.tap("Done", "Undo", "End battle")
    yield "after a battle"
    yield from dialogs(player, *in_the_menu("Rest"))


def evening(player):
    player.tap("Real dice").go("#/library").tap("Paste a stat block").type({"Stat block": STALKER})
    player.settle()
    player.tap("Keep").go("#/table").tap("Table menu", "Encounters")
    for name in ("The ford", "The drowned chapel"):
        player.tap("New encounter").tick("Lionheart").tap("Add Mire Stalker", "Add treasure")
        player.type({"Name": name, "Gold (gp)": 100, "Item": "Brass key"})
        yield from ["an encounter’s treasure"] * (name == "The ford")
        player.tap("Save")
    yield "encounters in order"
    player.tap("Put on the table", "Start battle", "Start battle", "Table menu", "Group hit")
    player.tap("Friends", "9", "Table menu", "Group hit", "Enemies")
    player.type({"Another amount": 99}).tap("Apply")
    player.tap("Table menu", "End battle")
    yield "the spoils"
    player.tap("Equal", "Share it out")
    yield "giving treasure"
    player.tap("Give", "End the evening")
    player.type({"In your own words": "The stalker fled upriver, and Pip kept the key."})
    yield "ending the evening"
    player.tap("Award more SP")
    yield "making up a shortfall"
    player.tap("End the evening")
    yield "until next time"
    player.tap("Close")
    yield "last time"
    player.tap("Read it all")
    yield "an evening in the journal"
    yield from dialogs(player, "Edit")
    player.tap("Journal")
    yield "the journal"
    player.tap("Standing notes")
    yield "standing notes"
    yield from dialogs(player.sheet("Sable", "Gear"), "Pay or gain")


def powers(player):
    """Breathe on the party, and then poison one of them until a save is due."""
    player.go("#/library").tap("Paste a stat block").type({"Stat block": EEL}).settle()
    player.tap("Keep")
    yield from dialogs(player, "Sluice Eel > Edit")
    player.tap("Real dice", "Add Sluice Eel", "Add").go("#/table")
    _always_rolling(player, 2).tap("Start battle", "Start battle", "Sluice Eel", "Breath weapon")
    yield "a power’s card"
    player.tap("Say who saved")
    yield "saying who saved"
    player.tap("Use").sees("Failed")
    yield "a power’s result, with luck on offer"
    _always_rolling(player.tap("Done", "Undo"), 15).tap("Target Korrag", "bite", "Apply")
    yield "what a hit offers"
    _always_rolling(player, 2).tap("Poison, Fortitude", "Done")
    for _ in range(10):
        if not player.control("Roll Fortitude").count():
            player.tap("Next turn")
    player.sees("Roll Fortitude DC 15")
    yield "a save that is due"
    player.sheet("Korrag")
    yield "a save that is due, on the sheet"


def _always_rolling(player, face):
    player.page.evaluate(
        "(face) => { backstage.app.roller = (n, sides) => Array(n).fill(Math.min(face, sides)) }",
        face,
    )
    return player
