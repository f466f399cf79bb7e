def test_a_caster_is_built_fights_sleeps_earns_and_upgrades(player):
    player.tap("New LiMa character", "Real dice").type({"Name": "Wren"})
    player.tap(*["Buy Willpower"] * 3).shows("2 more WIL, 20 SP: +1 magic defense")
    player.tap("Buy Willpower", "Buy Willpower", "Buy Intelligence", "Learn a skill").tick("WIL")
    player.type({"Name": "Flame", "Level": 4}).sees("Level 4 needs INT 8")
    player.type({"Level": 3}).tap("Learn", "Learn a spell")
    player.type({"Name": "Spark", "PE cost": 250, "Cast DC": 15, "Damage, if any": "2d4[fire]"})
    player.tap("Learn", "Buy fire resistance", "Finish").shows("150")

    player.tap("Gear", "Add a weapon").type({"Name": "Knife", "Pounds each": "0,5"})
    player.type({"Damage": "1d4 + 3[fire]"}).select("Skill", "No skill").tap("Save", "Add an item")
    player.type({"Name": "Anvil", "Pounds each": "99.6"}).tap("Save").shows(
        "100.1 lb", "Encumbered"
    )
    player.tap("Play").shows("Speed 5 ft · 1 square", "Run 0 ft")
    player.tap("Gear", "Anvil: Carried", "Play", "Knife", "12", "Damage for Strike", "2")
    player.shows("3 physical", "3 fire")

    player.tap("SP boost", "Raise SP boost", "Spark", "3").shows(
        "350 / 600", "Missed by 4 · DC 13", "70%"
    )
    player.tap("3 SP: reroll", "20").throw("1 4").shows("Spark damage", "147")
    player.tap("d4: 1").sees("75% better").tap("3 SP", "3")
    player.shows("7 fire", "144").tap("+5 PE").shows("355 / 600", "142")

    player.tap("Take a hit").tick("Several types").tap("7", "Fire", "4")
    player.sees("Magic defense −2", "Fire resistance −1")
    player.sees("7 taken: from 15 to 8 HP").tap("Take damage", "Sleep").sees("5 HP and 200 PE")
    player.tap("Sleep").shows("13 / 15", "555 / 600")

    player.tap("Award").select("For", "Equal encounter").tap("Award").throw("1 2 3")
    player.tap("Buy", "Raise HP").shows("15 → 18").reload().tap("Buy for 10 SP")
    player.tap("Stats and skills", "Improve Spark").type({"Price in SP": 8}).tap("Buy")
    player.reload().tap("Play").shows("16 / 18").tap("Ledger").shows(
        "130 skill points", "Spark 2−8130"
    )


def test_paper_characters_and_house_rules(player):
    player.go("#/settings").tap("LiMa").type({"PE a sleep, per WIL": 30}).tap("Save")
    player.go("#/").tap("Copy from paper: LiMa").type({"Name": "Old Jo", "Willpower": 12})
    player.type({"Constitution": 8, "Unspent SP": 7}).tap(
        "Continue", "Buy ice resistance", "Add a race"
    )
    player.type({"Race": "Troll", "CON": 3}).tap("Save", "Finish").shows("24 / 24", "Resists ice")
    player.tap("Buy", "Stats and skills").shows("PE per sleep 360")
    assert player.saved("Old Jo")["ledger"] == [
        {"amount": 7, "reason": "Unspent on the paper sheet"}
    ]
