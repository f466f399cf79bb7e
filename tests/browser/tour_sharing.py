"""The tour's stops for showing and scanning codes."""


def sharing(player):
    player.go("#/").tap("More for Ilvane", "Share", "Pause").sees("Frame")
    yield "a code in frames"
    player.tap("Close", "Scan")
    player.type({"Or paste a link or code": "#/import/frame/1/0123456789/2/3/AAAAAAAA"})
    player.tap("Read").sees("1 of 3 frames")
    yield "scanning"
    player.tap("Close")
