"""The tour's stops on the GM screen."""

from tests.browser.tour_steps import dialogs


def table(player):
    player.go("#/table").tap("Real dice")
    yield from dialogs(player, "Who is here")
    player.tap("Add NPCs").type({"Name": "Kobold", "How many": 5})
    yield "adding NPCs"
    player.tap("Add", "Start battle")
    yield "starting a battle"
    player.tap("Start battle", "Next turn")
    yield "table"
    yield from dialogs(player, "More for Kobold 1", "More for Pip", "Group check", "Award SP")
    player.tap("Group hit", "Enemies", "1", "2")
    yield "group hit"
    player.tap("Apply", "Group check", "Roll for all")
    yield "group results"
    player.tap("Close", "End battle")
    yield from dialogs(player, "Rest")
