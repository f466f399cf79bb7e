"""The tour's stops on the GM screen."""

from tests.browser.tour_steps import dialogs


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
    yield from dialogs(player, "Kobold 2 > More for Kobold 2 > What the players see")
    player.tap("Table menu", "Players’ screen")
    yield "the players’ screen"
    player.tap("Back to the GM")
    yield from dialogs(player, "Kobold 1 > More for Kobold 1", "Pip > More for Pip")
    yield from dialogs(player, *in_the_menu("Group check", "Group effect", "Award SP"))
    player.tap("Table menu", "Area spell", "Enemies").type({"Damage": "2d6", "Save DC": 12})
    yield "area spell"
    player.tap("Close", "Table menu", "Group hit", "Enemies", "1", "2")
    yield "group hit"
    player.tap("Apply", "Table menu", "Group check", "Roll for all")
    yield "group results"
    yield from dialogs(player, "Close > Earlier rolls")
    player.tap("Table menu", "Group hit", "Enemies", "9", "8", "Apply")
    yield "a battle won"
    player.tap("Table menu", "Group hit", "Friends", "9", "9", "9", "Apply")
    yield "several deaths"
    player.tap("Done", "Undo", "End battle")
    yield "after a battle"
    yield from dialogs(player, *in_the_menu("Rest"))
