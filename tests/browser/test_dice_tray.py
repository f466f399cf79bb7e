from playwright.sync_api import expect


def test_typed_tapped_and_real_dice(player):
    status = player.go("#/dice").page.get_by_role("status")
    player.tap("Add a d6", "Add a d6", "Add a d6", "Add a d6", "+1", "Drop lowest")
    expect(player.field("Dice")).to_have_value("4d6dl1 + 1")
    player.tap("Real dice", "Roll", "6").throw("1 7 4").sees("A d6 cannot show 7")
    player.throw("1 3 4 5").sees("1 more than this roll takes").throw("1, 3, 4")
    expect(status.locator(".total")).to_have_text("14")
    expect(status.get_by_role("img", name="d6: 1, dropped")).to_be_visible()

    player.tap("Add favourite").type({"Name": "Score"}).tap("Add", "Real dice").reload()
    player.tap("Score", "Again").sees("Score: 4d6dl1 + 1", within=status)
    expect(player.page.locator("ol.list li")).to_have_count(3)


def test_mistakes_and_limits(player):
    status = player.go("#/dice").page.get_by_role("status")
    player.field("Dice").press_sequentially("4d6r1\n")
    expect(status.locator("mark")).to_have_text("r")
    expect(player.field("Dice")).to_be_focused()
    player.type({"Dice": "3d6!"}).shows("Explosions are followed 6 times on a d6")
    player.type({"Dice": "1000d1000"}).tap("Roll").shows("too many outcomes")
    expect(status.get_by_role("img")).to_have_count(1000)


def test_words_with_the_dice(player):
    status = player.go("#/dice").page.get_by_role("status")
    player.type({"Dice": "1d20+5 Épée adv"}).tap("Keep lowest", "+1")
    expect(player.field("Dice")).to_have_value("2d20kl1 + 6 Épée")
    player.type({"Dice": "4d6 drop lowest"}).tap("Roll").sees("as in 4d6dl1", within=status)
