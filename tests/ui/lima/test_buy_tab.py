"""The Buy tab's upgrades and its basket."""

from dataclasses import replace

from tableside.core.character import Outcome
from tableside.core.copies import Copy
from tableside.lima import ledger, purchases
from tests.support import sample_party
from tests.ui.fake_page import control_of
from tests.ui.visitor import Visitor
from tools.bench import growth

TAMSIN = next(hero for hero in sample_party() if hero.name == "Tamsin Reed")


def archer(**changes):
    """She has 65 SP."""
    return Visitor(replace(TAMSIN, id="t", **changes)).sheet("t", "buy")


def test_each_number_shows_its_cheapest_step_and_what_else_that_moves():
    archer().sees(
        "Yew bow to hit +6 +1 INT, Archery 4 · also Parry 15 SP to +7",
        "Yew bow damage +2 Built for no more than +2",
        "Dodge +3 +5 AGI · also Yew bow to hit and Parry 50 SP to +4",
        "65 SP left, or 21 rerolls",
    )


def test_a_basket_spends_nothing_until_it_is_bought_in_one_step():
    page = archer()
    before = page["t"]
    page.press("Raise Yew bow", "Raise HP", "Raise HP", "Raise Tracking")
    page.sees("Yew bow to hit +6 → +7", "HP 21 → 27", "25 SP left, or 8 rerolls")
    assert page["t"] == before
    page.press("Buy for 40 SP").sees("Empty basket", "Yew bow to hit +7")
    assert page.said == "Tamsin Reed buys +1 INT, Archery 4, +2 CON and Tracking 4 for 40 SP."
    assert [line.reason for line in page["t"].ledger[len(before.ledger) :]] == [
        "INT 8", "Archery 4", "CON 8", "CON 9", "Tracking 4",
    ]  # fmt: skip
    assert page.press("Undo")["t"] == before


def test_putting_back_a_line_leaves_its_prerequisite_to_whatever_needs_it():
    page = archer().press("Raise Yew bow", "Raise Tracking", "2 in the basket", "Put back +1 INT")
    page.sees("+1 INT, Tracking 4 for Tracking 15 SP").press("Buy for 15 SP")
    assert [skill.level for skill in page["t"].skills] == [3, 4]


def test_a_dearer_way_can_be_chosen():
    page = archer().press("Yew bow to hit").sees("Add for 15 SP", "Dodge +3 → +4", "Speed 30 → 40")
    page.press("Add for 50 SP", "Buy for 50 SP")
    assert page["t"].stats["AGI"] == 20


def test_the_basket_takes_no_more_than_there_is_to_spend():
    page = archer().press("Raise Dodge", "Raise Defense").sees("1 in the basket")
    assert page.said == "Needs 30 SP; the basket leaves 15."
    page.press("1 in the basket", "Put it all back").sees("Empty basket", "65 SP left")


def test_the_basket_waits_while_stats_are_looked_at_or_bought():
    page = archer().press("Raise Yew bow", "Stats and skills").sees("5 more AGI, 50 SP")
    page.press("Buy Intelligence", "Upgrades").sees("1 in the basket", "Buy for 5 SP")


def test_a_price_that_has_changed_in_another_tab_is_not_paid():
    page = archer().press("Raise Yew bow")
    stale = control_of(page.control("Buy for 15 SP").attrib)
    page.app.store.save("Elsewhere", [purchases.buy(page["t"], "INT")])
    page.app.tap(stale)
    assert (page.said, page["t"].sp) == ("The basket now costs 5 SP.", 55)
    page.app.store.save("Elsewhere", [ledger.correct_sp(page["t"], 2, "Miscounted")])
    page.app.draw()
    assert page.sees("3 SP short").press("Buy for 5 SP").said == "Needs 5 SP; Tamsin Reed has 2."


def test_a_sheet_that_has_become_a_copy_sells_nothing():
    page = archer().press("Raise Yew bow")
    stale = control_of(page.control("Buy for 15 SP").attrib)
    page.app.store.save("Handed over", [Outcome(replace(page["t"], copy=Copy(at=1)), "")])
    page.app.tap(stale)
    assert page["t"].sp == 65
    assert "basket" not in page.words


def test_an_npc_goes_straight_to_the_stats():
    assert "basket" not in archer(role="ally").sees("Agility (AGI)").words


def test_a_long_list_shows_its_first_rows():
    page = Visitor(local=growth.cases()["LiMa spells"].stored(30)).sheet("hero", "buy")
    assert "Raise Bolt 6" not in page.front
    page.press("Energy and spells: Show 10 more", "Raise Bolt 14").sees("Bolt 30 95% → 100%")
