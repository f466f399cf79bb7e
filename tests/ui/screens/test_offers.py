"""Points are offered at the table wherever a hero's d20 fails."""

import pytest

from tableside.lima.character import Power
from tests.support import adventurer, hero, vitals
from tests.ui.screens.test_spoken_fights import pip, seated
from tests.ui.visitor import Visitor


def burning(gm, damage, *faces):
    """Catch everyone in a fire of DC 15. A hero's Reflex is +1."""
    gm.at("#/table").throwing(*faces).press("Table menu", "Area spell", "All")
    return gm.type({"Damage": damage, "Save DC": 15}).press("Apply")


def test_each_failed_save_is_offered_its_spend_and_the_damage_follows():
    party = hero(id="a"), adventurer(id="b"), hero(id="c", name="Cy")
    gm = burning(Visitor(*party), 10, 13, 2, 19, 18)
    gm.sees("Ada’s Reflex missed by 1", "Bo’s Dodge missed by 11")
    assert "Cy’s Reflex" not in gm.words
    gm.press("2 LP makes it succeed", "3 SP rerolls it").sees("Ada’s Reflex: 15 against DC 15")
    assert (gm["a"].damage, gm["a"].lp, gm["b"].damage, gm["b"].sp) == (5, 18, 3, 47)


def test_an_offer_that_was_put_away_waits_by_the_heros_panel():
    gm = burning(Visitor(hero(id="a")), 10, 13).press("Done", "2 LP makes it succeed")
    assert gm["a"].damage == 5
    assert (gm.press("Undo")["a"].damage, gm["a"].lp) == (10, 20)


def test_the_save_that_killed_a_hero_can_be_bought():
    gm = burning(Visitor(hero(id="a")), 24, 13).sees("Ada spends 10 LP")
    assert gm["a"].dead
    assert vitals(gm.press("2 LP makes it succeed")["a"]) == "−1 HP, dying"
    assert "Ada spends 10 LP" not in gm.words


def test_a_save_that_would_leave_them_dead_is_not_offered():
    gm = burning(Visitor(hero(id="a")), 60, 13).sees("Ada spends 10 LP")
    assert "2 LP makes" not in gm.words


def test_a_copys_player_is_told_and_nothing_is_sold():
    gm = burning(seated(pip()), 10, 13)
    gm.sees("Tell Pip: Reflex missed by 1, and 2 LP makes it succeed.")
    with pytest.raises(AssertionError):
        gm.control("2 LP")


def test_a_group_check_offers_its_spends_and_shows_what_they_did():
    gm = Visitor(hero(id="a")).at("#/table").press("Table menu", "Group check").type({"DC": 15})
    gm.throwing(11).press("Roll for all").sees("Missed by 2").press("4 LP makes it succeed")
    assert gm.sees("Ada Strength 15 Success")["a"].lp == 16
    assert gm.app.store.party().table.last_roller == ""  # it stays off the players' screen


def test_a_failed_roll_to_stabilise_is_offered_its_spend():
    gm = Visitor(hero(id="a", damage=14)).at("#/table").throwing(11)
    gm.press("Roll to stabilise", "Roll as it is", "2 LP makes it succeed")
    assert vitals(gm["a"]) == "−3 HP, stable"


def casting(**power):
    caster = adventurer(id="b", powers=(Power(key=1, name="Gift", dc=15, **power),))
    return Visitor(caster, hero(id="a", damage=6)).at("#/table")


@pytest.mark.parametrize(("reroll", "damage"), [(19, 10), (3, 6)])
def test_a_failed_cast_that_is_rerolled_lands_its_damage(reroll, damage):
    gm = casting(damage="1d6[fire]").throwing(2, reroll, 4).press("Target Ada", "Gift", "Cast")
    assert gm["a"].damage == 6
    assert (gm.press("3 SP rerolls it")["a"].damage, gm["b"].sp) == (damage, 47)
    assert (gm.press("Done", "Undo")["a"].damage, gm["b"].sp) == (6, 50)


def test_a_failed_cast_heals_when_it_is_rerolled_later_from_the_panel():
    gm = casting(healing="1d6").throwing(2, 19, 4).press("Gift", "Cast", "Done", "3 SP rerolls it")
    assert (gm["a"].damage, gm.app.store.party().table.followed) == (2, {"b"})


def test_a_later_roll_ends_a_failed_cast():
    gm = casting(healing="1d6").throwing(2, 5).press("Gift", "Cast", "Done", "Dodge")
    assert gm.app.store.party().table.followed == set()
