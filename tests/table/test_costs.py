from functools import reduce

import pytest

from tableside.core.events import CheatedDeath, Damaged, Died, Fell, Healed, Spent
from tableside.lima.character import Power
from tableside.lionheart.facts.spellbook import Spellbook
from tableside.table import costs
from tests.support import adventurer, hero


@pytest.mark.parametrize(
    ("shares", "grade"),
    [((0.249, 0), "minor"), ((0.1, 0.25), "equal"), ((0.499, 0.3), "equal"), ((0.5, 0), "major")],
)
def test_the_larger_share_gives_the_grade(shares, grade):
    assert costs.grade(*shares) == grade


def tally(*happened, most_hp=20, most_magic=0):
    start = costs.Tally(most_hp=most_hp, most_magic=most_magic, magic_name="PE", points_name="SP")
    return reduce(costs.Tally.after, happened, start)


@pytest.mark.parametrize(
    ("tallies", "grade"),
    [
        ([tally(Damaged(4))] * 4, "minor"),
        ([tally(Damaged(20), Healed(20)), *[tally()] * 3], "equal"),  # healing hides nothing
        ([tally(Damaged(2), Spent("magic", 5), most_magic=10)] * 2, "major"),
        ([tally(Damaged(1), Fell()), *[tally()] * 3], "equal"),
        ([tally(Damaged(1), Fell(), Fell(is_undone=True)), *[tally()] * 3], "minor"),
        ([tally(Damaged(1), Fell()), tally()], "major"),
        ([tally(Damaged(1), Died()), *[tally()] * 9], "major"),
        ([tally(CheatedDeath()), *[tally()] * 9], "major"),
    ],
)
def test_a_fight_is_graded_by_what_it_took_and_by_who_fell(tallies, grade):
    assert costs.grade_of(tallies) == grade


def test_no_hero_costs_more_than_all_that_they_have():
    assert costs.cost_of([tally(Damaged(20), Damaged(15)), tally()]).hp == 50


def test_slots_are_weighted_by_level_and_pe_counts_only_for_casters():
    ada = costs.Tally.of(hero(spellbook=Spellbook(slots=(2, 1))))
    caster = adventurer(powers=(Power(key=1, name="Spark", cost=1),))
    bo, cy = costs.Tally.of(adventurer()), costs.Tally.of(caster)
    tallies = [
        ada.after(Spent("magic", 2)).after(Spent("points", 4)),
        bo.after(Spent("points", 3)).after(Spent("item", 1, "Potion")),
        cy.after(Spent("magic", cy.most_magic)),
    ]
    assert costs.cost_of(tallies).told == (
        "0% of HP, 50% of daily magic, 100% of PE, 4 LP, 3 SP and 1 use of Potion"
    )
