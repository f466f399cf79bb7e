import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, TABLET

LOADED_DICE = "() => { backstage.app.roller = (count) => Array(count).fill(10) }"
IDS = "(all) => all.map((element) => element.id)"
TO_THE_TOP = "document.querySelectorAll('html, .order').forEach((box) => box.scrollTo(0, 0))"


def seat(gm, name):
    return gm.page.locator(".seats > li", has=gm.page.get_by_text(name, exact=True))


def against_orcs(player, count):
    """The sample party, and orcs who go first and seldom miss."""
    gm = player.tap("Add a sample party").go("#/table").tap("Add NPCs").tick("Type them")
    gm.type({"Name": "Orc", "How many": count, "Attack bonus": "+30", "Its damage": "7"})
    gm.tap("Add", "Start battle").type({f"Initiative for Orc ×{count}": 40})
    return gm.tap("Start battle")


def is_in_view(gm, selector):
    """For each element, whether nothing clips or covers it from top to bottom."""
    return gm.page.locator(selector).evaluate_all(
        """(all) => all.map((element) => {
            const { left, width, top, bottom } = element.getBoundingClientRect();
            const at = (y) => document.elementFromPoint(left + width / 2, y);
            return element.contains(at(top + 2)) && element.contains(at(bottom - 2));
        })"""
    )


def test_an_evening(player):
    gm = player.tap("Add a sample party").go("#/table")
    gm.tap("Who is here").tick("Ilvane", "Korrag", "Tamsin").tap("Seat them")
    gm.tap("Add NPCs").tick("Lionheart", "Type them").type({"Name": "Kobold", "Maximum HP": 5})
    gm.tap("Add", "Kobold", "More for Kobold", "Copy", "Copy")
    gm.tap("Kobold 6", "More for Kobold 6", "Ally", "Close")
    expect(gm.page.locator(".seats > li")).to_have_count(10)

    order = ["Maren Ashdown", "Pip Thistlewick", "Sable Quill", "Brannoch Vale"]
    gm.tap("Start battle").type({f"Initiative for {name}": 50 - n for n, name in enumerate(order)})
    gm.tap("Start battle", "Next turn").shows("Round 1 Pip Thistlewick’s turn")
    gm.tap("Maren", "More for Maren", "Add effect").type(
        {"Spell, item or ability": "Bless", "Rounds left": 1}
    )
    gm.tap("Add", "Pip", "More for Pip", "Grant a hint").sees("LP used", within=seat(gm, order[1]))
    gm.tap("Next round").reload().shows("Round 2 Maren Ashdown’s turn", "Bless: 1 round")
    gm.tap("Next turn").sees("Bless ends on Maren")

    gm.tap("Table menu", "Group hit", "Enemies").tick("Brannoch").tap("Fire")
    gm.type({"Another amount": 9}).sees("takes 7 from 9 fire")
    before = gm.page.locator(".seats").inner_text()
    gm.tap("Apply").shows("Clear 5 beaten").tap("Undo")
    assert gm.page.locator(".seats").inner_text() == before
    gm.tap("Redo", "Clear 5 beaten", "Next round").shows("Round 3")

    gm.tap("Hurt Kobold 6", "20", "Maren Ashdown spends")
    gm.sees("stable", within=seat(gm, "Kobold 6")).shows("6 / 16")
    gm.tap("Pip").page.get_by_role("link", name=order[1]).click()
    expect(gm.page.locator(".sheet")).to_be_visible()  # the table has the same words and button
    gm.shows("Round 3", "Maren Ashdown’s turn").tap("Next turn", "Table").shows(
        "Pip Thistlewick’s turn"
    )

    gm.tap("End battle", "Award SP").type({"SP, or dice to roll": 20}).tap("Award")
    gm.sees("20 SP tonight, of the usual 60–100", within=seat(gm, "Sable Quill"))
    gm.tap("Rest").sees("regains 10 LP", "regains 7 HP").tap("Rest")
    gm.tap("Maren").shows("16 / 16").sees("30 / 30", within=seat(gm, order[3]))
    assert "Kobold" not in gm.go("#/").page.locator("#screen").inner_text()


def test_the_acting_card_stays_in_view_among_30(player):
    gm = against_orcs(player, 23).tap(*["Next turn"] * 3)
    for _ in range(26):
        gm.page.keyboard.press("Enter")
    expect(gm.page.locator(".seats > li").last).to_have_attribute("aria-current", "step")
    expect(gm.page.locator(".acting")).to_be_in_viewport(ratio=0.9)
    expect(gm.control("Next turn")).to_be_in_viewport()


@pytest.mark.parametrize(("size", "rows"), [(TABLET, 12), (PHONE, 6)], ids=["tablet", "phone"])
def test_the_order_fits_and_a_monsters_whole_turn_takes_four_taps(player, size, rows):
    gm = against_orcs(player, 5).tap("Orc 2", "More for Orc 2", "Rename")
    gm.type({"Name": "Wm " * 26}).tap("Rename", "Orc 1")
    gm.page.set_viewport_size(size)
    gm.page.evaluate(TO_THE_TOP)
    assert sum(is_in_view(gm, ".seats > li")) >= rows
    assert is_in_view(gm, ".strikes .tile") == [True]
    next_turn = gm.control("Next turn").bounding_box()

    gm.go_backstage().page.evaluate(LOADED_DICE)
    gm.tap("Target Maren", "Attack")
    assert is_in_view(gm, ".blow") == [True]
    gm.tap("Apply 7 damage", "Next turn").shows("Wm’s turn")
    assert gm.saved("Maren")["damage"] == 7
    assert gm.control("Next turn").bounding_box() == next_turn
    assert is_in_view(gm, ".strikes .tile") == [True]


def test_the_rules_are_searched_and_linked_to(party):
    party.sheet("Maren").tap("Explain Strength", "Read the rule")
    expect(party.page.get_by_role("heading", name="Changes to scores")).to_be_in_viewport()
    party.type({"Search the rules": "ILLUSION armour"})
    expect(party.page.locator("article h3").first).to_have_text("Damage and sleep")


def test_npcs_attack_from_their_cards_and_lp_buy_initiative(party):
    gm = party.go("#/table").tap("Add NPCs").tick("Type them")
    gm.type({"Name": "Orc", "Strength": 16, "Attack bonus": "+5", "Its damage": "d12"}).tap("Add")
    gm.tap("Orc", "Attack +5", "10", "7").shows("Orc attacks", "15", "7 damage")
    gm.tap("Sable", "Ash staff", "10").shows("rolls Strike with Ash staff: 11")

    gm.tap("Start battle").tick("Maren", "Ilvane", "Korrag", "Brannoch", "Sable", "Tamsin")
    gm.type({"Initiative for Orc": 10}).tap("Start battle", "6").shows("Orc’s turn")
    gm.sheet("Pip").tap("4 LP: +2").shows("Pip Thistlewick’s turn")


def test_a_group_check_gives_chances_and_results_only_against_a_dc(player):
    gm = player.tap("Add a sample party").go("#/table").tap("Table menu", "Group check")
    headings = gm.page.locator("dialog[open] th")
    expect(headings).to_have_text(["Who", "Bonus"])
    gm.tap("Roll for all")
    expect(headings).to_have_text(["Who", "Check", "Total"])

    gm.tap("Close", "Table menu", "Group check").type({"DC": 99}).sees("0%")
    expect(headings).to_have_text(["Who", "Bonus", "Chance"])
    gm.tap("Roll for all").sees("Missed by")
    expect(headings).to_have_text(["Who", "Check", "Total", "Result"])


def test_a_saved_encounter_reaches_round_one_in_four_taps(player):
    player.tap("Add a sample party").go("#/table").tap(
        "Encounters", "New encounter", "Add ", "Add "
    )
    player.type({"Name": "The ford"}).tap("Save", "Close").page.set_viewport_size(PHONE)
    player.tap("Encounters", "Put on the table", "Start battle", "Start battle").shows("Round 1")
    expect(player.page.locator(".seats > .enemy")).to_have_count(2)


def test_a_second_window_follows_the_gm_and_holds_no_secret(new_player):
    gm = against_orcs(new_player().open(), 2)
    gm.tap("Orc 2", "More for Orc 2", "What the players see").tick("Hidden").tap("Save")
    gm.tap("Orc 1", "More for Orc 1", "What the players see").type({"Shown as": "Shape"})
    gm.tap("Save", "Hurt Orc 1", "1").page.wait_for_function("localStorage['tableside:picture']")
    ids = [id.removeprefix("card-") for id in gm.page.locator(".seats > .enemy").evaluate_all(IDS)]

    tv = new_player(beside=gm).open("#/table/players").shows("Shape’s turn", "hurt")
    gm.tap("Next round")
    tv.shows("Round 2")
    gm.tap("Table menu", "Players’ screen").shows("Round 2")
    for window in (tv, gm):
        html = window.page.content()
        assert [secret for secret in ("Orc", *ids) if secret in html] == []


def test_the_icon_needs_no_request(player):
    assert player.page.locator("link[rel=icon]").get_attribute("href").startswith("data:image/svg")
