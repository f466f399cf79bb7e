from dataclasses import replace

import pytest

from tableside.lima import ledger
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


def test_each_hero_is_counted_down_to_0_and_healing_pays_for_no_one_else():
    assert costs.share([(6, -9, 10), (2, 10, 10), (-3, -8, 20)]) == (6, 40)


def test_slots_are_weighted_by_level_and_pe_counts_only_for_casters():
    ada = hero(spellbook=Spellbook(slots=(2, 1)))
    bo, cy = adventurer(), adventurer(powers=(Power(key=1, name="Spark", cost=1),))
    ends = [
        replace(ada, lp=ada.lp - 4, spellbook=ada.spellbook.with_used(2, 1)),
        ledger.award(ledger.enter(bo, -3, "Rerolled"), 9, "A good idea").character,
        replace(cy, pe_spent=costs.reserves(cy).most_magic),
    ]
    cost = costs.cost(zip(map(costs.reserves, (ada, bo, cy)), ends, strict=True))
    assert cost.told == "0% of HP, 50% of spell slots, 100% of PE, 4 LP and 3 SP"
