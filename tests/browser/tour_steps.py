"""What the parts of the tour share."""


def dialogs(player, *paths):
    """Opens and closes each dialog. A path is one button, or several joined by " > "."""
    for path in paths:
        player.tap(*path.split(" > "))
        assert player.page.locator("dialog[open]").count(), path
        yield path
        player.tap("Close")
