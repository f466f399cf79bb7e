"""The tour's stops for showing and scanning codes."""


def sharing(player):
    player.go("#/").tap("More for Ilvane", "Share", "Pause").sees("Frame")
    yield "a code in frames"
    player.tap("Close", "Scan")
    player.type({"Or paste a link or code": "#/import/frame/1/0123456789/2/3/AAAAAAAA"})
    player.tap("Read").sees("1 of 3 frames")
    yield "scanning"
    player.tap("Close")


def slips(player):
    """One device plays both parts: it keeps a copy, and then takes that copy's slips."""
    player.sheet("Sable").tap("More for Sable", "Played elsewhere", "Keep a copy")
    player.tap("Heal", "3", "Take a hit", "9", "Apply", "Send 2 slips")
    yield "slips that wait"
    link = player.tap("Show the code").field("Link").input_value()
    player.tap("Close", "Undo", "Undo", "Undo", "Scan")
    player.type({"Or paste a link or code": link})
    player.tap("Read").sees("already at full HP", "Take 1 slip")
    yield "slips that have come"
    player.tap("Close")
