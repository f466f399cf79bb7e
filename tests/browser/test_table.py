from playwright.sync_api import expect


def test_an_evening(player):
    gm = player.tap("Add a sample party").go("#/table")
    gm.tap("Who is here").tick("Ilvane", "Korrag", "Tamsin").tap("Seat them")
    gm.tap("Add NPCs").tick("Lionheart", "Type them").type({"Name": "Kobold", "Maximum HP": 5})
    gm.tap("Add", "More for Kobold", "Copy", "Copy", "More for Kobold 6", "Ally", "Close")
    expect(gm.page.locator(".cards > li")).to_have_count(10)

    order = ["Maren Ashdown", "Pip Thistlewick", "Sable Quill", "Brannoch Vale"]
    gm.tap("Start battle").type({f"Initiative for {name}": 50 - n for n, name in enumerate(order)})
    gm.tap("Start battle", "Next turn").shows("Round 1 Pip Thistlewick’s turn")
    gm.tap("More for Maren", "Add effect").type(
        {"Spell, item or ability": "Bless", "Rounds left": 1}
    )
    gm.tap("Add", "More for Pip", "Grant a hint").sees("used this round", within=gm.card(order[1]))
    gm.tap("Next round").reload().shows("Round 2 Maren Ashdown’s turn", "Bless: 1 round")
    gm.tap("Next turn").sees("Bless ends on Maren")

    gm.tap("Group hit", "Enemies").tick("Brannoch").tap("Fire", "9").sees("takes 7 from 9 fire")
    before = gm.page.locator(".cards").inner_text()
    gm.tap("Apply").shows("Clear 5 beaten").tap("Undo")
    assert gm.page.locator(".cards").inner_text() == before
    gm.tap("Redo", "Clear 5 beaten", "Next round").shows("Round 3")

    gm.tap("Damage", within=gm.card("Kobold 6")).tap("20", "Maren Ashdown spends")
    gm.sees("stable", within=gm.card("Kobold 6")).sees("6 / 16", within=gm.card(order[0]))
    gm.card(order[1]).get_by_role("link").click()
    gm.shows("Round 3", "Maren Ashdown’s turn").tap("Next turn", "Table").shows(
        "Pip Thistlewick’s turn"
    )

    gm.tap("End battle", "Award SP").type({"SP, or dice to roll": 20}).tap("Award")
    gm.sees("20 SP tonight, of the usual 60–100", within=gm.card("Sable Quill"))
    gm.tap("Rest").sees("regains 10 LP", "regains 7 HP").tap("Rest")
    gm.sees("16 / 16", within=gm.card(order[0])).sees("30 / 30", within=gm.card(order[3]))
    assert "Kobold" not in gm.go("#/").page.locator("#screen").inner_text()


def test_the_acting_card_stays_in_view_among_30(player):
    gm = player.tap("Add a sample party").go("#/table").tap("Add NPCs")
    gm.type({"Name": "Orc", "How many": 23}).tap("Add", "Start battle", "Start battle")
    gm.tap(*["Next turn"] * 3)
    for _ in range(26):
        gm.page.keyboard.press("Enter")
    expect(gm.page.locator(".cards > li").last).to_have_attribute("aria-current", "step")
    expect(gm.page.locator(".acting")).to_be_in_viewport(ratio=0.9)
    expect(gm.control("Next turn")).to_be_in_viewport()


def test_the_rules_are_searched_and_linked_to(party):
    party.sheet("Maren").tap("Explain Strength", "Read the rule")
    expect(party.page.get_by_role("heading", name="Changes to scores")).to_be_in_viewport()
    party.type({"Search the rules": "ILLUSION armour"})
    expect(party.page.locator("article h3")).to_have_text(["Damage and sleep"])


def test_npcs_attack_from_their_cards_and_lp_buy_initiative(party):
    gm = party.go("#/table").tap("Add NPCs").tick("Type them")
    gm.type({"Name": "Orc", "Strength": 16, "Attack bonus": "+5", "Its damage": "d12"}).tap("Add")
    gm.tap("More for Orc", "Attack +5", "10", "7").sees("Orc attacks", "15", "7 damage")
    gm.tap("More for Sable", "Strike", "10").sees("rolls Strike with Ash staff: 11")

    gm.tap("Start battle").tick("Maren", "Ilvane", "Korrag", "Brannoch", "Sable", "Tamsin")
    gm.type({"Initiative for Orc": 10}).tap("Start battle", "6").shows("Orc’s turn")
    gm.sheet("Pip").tap("4 LP: +2").shows("Pip Thistlewick’s turn")


def test_a_group_check_gives_chances_and_results_only_against_a_dc(player):
    gm = player.tap("Add a sample party").go("#/table").tap("Group check")
    headings = gm.page.locator("dialog[open] th")
    expect(headings).to_have_text(["Who", "Bonus"])
    gm.tap("Roll for all")
    expect(headings).to_have_text(["Who", "Check", "Total"])

    gm.tap("Close", "Group check").type({"DC": 99}).sees("0%")
    expect(headings).to_have_text(["Who", "Bonus", "Chance"])
    gm.tap("Roll for all").sees("Missed by")
    expect(headings).to_have_text(["Who", "Check", "Total", "Result"])
