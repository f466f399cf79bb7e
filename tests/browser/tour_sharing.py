"""The tour's stops for showing and scanning codes."""


def sharing(player):
    player.go("#/").tap("More for Ilvane", "Share", "Pause").sees("Frame")
    yield "a code in frames"
    player.tap("Close", "Scan")
    player.type({"Or paste a link or code": "#/import/frame/1/0123456789/2/3/AAAAAAAA"})
    player.tap("Read").sees("1 of 3 frames")
    yield "scanning"
    player.tap("Close")


def rewards(player):
    """One device plays both parts: it keeps a copy, and then takes that copy's rewards."""
    player.sheet("Sable").tap("More for Sable", "Played elsewhere", "Keep a copy")
    player.go("#/table").tap("Table menu", "Award SP").type({"SP, or dice to roll": 14})
    player.tap("Award", "Send 1 reward")
    yield "rewards that wait"
    link = player.tap("Show the code").field("Link").input_value()
    player.tap("Close", "Undo").sheet("Sable").tap("Send 1 reward").sees("Taken back")
    yield "a reward that reverses another"
    player.tap("Close", "Undo", "Scan")
    player.type({"Or paste a link or code": link})
    player.tap("Read").sees("earns 14 SP", "Take 1 reward")
    yield "rewards that have come"
    player.tap("Close")
