"""The tour of LiMa's screens."""

from tests.browser.tour_steps import dialogs


def sheet(player):
    player.sheet("Sable").tap("SP boost", "Shadow bolt", "4").throw("1 5")
    yield "lima sheet"
    yield from dialogs(player, "d6: 1", "Explain Willpower", "Speed", "Skill points", "Sleep")
    yield from dialogs(
        player,
        "Explain Veil",
        "Explain Ash staff",
        "Award",
        "Regain",
        "Attacks a round",
        "Add effect",
    )
    yield from dialogs(player, "Add tracker", "Explain Unarmed > Change its dice")
    yield from dialogs(player, "More for Sable > Add a companion")
    player.tap("Take a hit").tick("Several types").tap("9", "Fire", "4", "Dark", "6")
    yield "taking a hit"
    player.tap("Take damage", "Buy", "Raise Shadow bolt")
    yield "upgrades"
    yield from dialogs(player, "1 in the basket", "Veil")
    player.tap("Stats and skills")
    yield "buying"
    yield from dialogs(player, "Learn a spell", "Improve Lore", "Add a race", "House rules")
    player.tap("Gear")
    yield "gear"
    yield from dialogs(player, "Add a weapon")
    player.tap("Ledger")
    yield "ledger"
    player.tap("More for Sable", "Print")
    yield "lima printout"
    player.sheet("Tamsin").tap("Field dressing")
    yield "a power’s card"
    player.tap("Use", "19", "4")
    yield "lima trackers and healing"


def builder(player):
    yield from dialogs(player.go("#/"), "Copy from paper: LiMa")
    player.tap("New LiMa character", "Buy Strength", "Buy Agility")
    yield "lima builder"
