from dataclasses import replace
from decimal import Decimal
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.core import items
from tableside.core.refusal import Refusal
from tableside.lima import gear, rolls, tasks
from tableside.lima.character import Item, Power, Skill, Weapon
from tests.support import adventurer, faces

ANVIL = Item(key=2, name="Anvil", weight=Decimal(999))


def armed(*others, weight=3, **weapon):
    """Melee +4 and ranged +3, with a weapon skill at level 3 and a spell."""
    blade = Weapon(**{"damage": "1d4 + 3[fire]", "skill": 1} | weapon)
    return adventurer(
        STR=20,
        AGI=17,
        skills=(Skill(key=1, name="Arms", stat="STR", level=3),),
        powers=(Power(key=1, name="Hex", skill=1, cost=40, dc=15),),
        items=(Item(key=1, name="Blade", weight=Decimal(weight), weapon=blade), *others),
    )


TASKS = {
    "dodge": (tasks.dodge, 3, 0),
    "parry": (lambda c: tasks.parry(c, 1), 6, 0),
    "strike": (lambda c: tasks.strike(c, 1), 7, 0),
    "skill check": (lambda c: tasks.skill_check(c, 1), 7, 7),
    "swapped stat": (lambda c: tasks.skill_check(c, 1, "INT"), 5, 5),
}


@pytest.mark.parametrize(("task", "free", "encumbered"), TASKS.values(), ids=TASKS)
def test_bonuses_with_and_without_a_load(task, free, encumbered):
    assert (task(armed()).bonus.value, task(armed(ANVIL)).bonus.value) == (free, encumbered)


def test_a_load_halves_speed_and_stops_running_but_damage_stays():
    laden = armed(ANVIL)
    assert [gear.movement(laden, key).value for key in ("SPD", "RUN")] == [17, 0]
    assert rolls.roll_damage(laden, "item 1", faces(1)).character.last_roll.total == 8


def test_a_weapon_may_weigh_half_of_carry_and_no_more():
    assert gear.wield(armed(weight=200), 1)
    with pytest.raises(Refusal, match="most usable is 200 lb"):
        tasks.strike(armed(weight="200.1"), 1)


@pytest.mark.parametrize(
    ("key", "free", "laden"), [("SPD", 34, 17), ("RUN", 102, 0), ("DODGE", 3, 0)]
)
def test_every_number_that_a_load_changes(key, free, laden):
    assert [gear.under_load(c, key).value for c in (armed(), armed(ANVIL))] == [free, laden]


@given(st.lists(st.integers(0, 200_000), min_size=20, max_size=80))
def test_fractional_weights_land_exactly_on_the_limit(cuts):
    marks = [0, *sorted(cuts), 200_000]
    weights = [Decimal(high - low) / 1000 for low, high in pairwise(marks)]
    items = tuple(Item(key=key, name="Bit", weight=w) for key, w in enumerate(weights, 1))
    loaded = adventurer(items=items)
    assert not gear.is_encumbered(loaded)
    straw = Item(name="Straw", weight=Decimal("0.000001"))
    assert gear.is_encumbered(gear.put_item(loaded, straw).character)
    assert not gear.is_encumbered(gear.put_item(loaded, replace(straw, carried=False)).character)


def test_a_suit_replaces_another_and_pieces_add_up():
    bo = adventurer(STR=20)
    for name, armour, is_suit in ("Coat", 1, True), ("Helm", 1, False), ("Mail", 3, True):
        bo = items.put(bo, Item(name=name, armour=armour, is_suit=is_suit)).character
    assert gear.armour(bo).value == 4
    changed = items.wear_or_remove(bo, 1)
    assert "puts on Coat and takes off Mail" in changed.told
    assert gear.armour(changed.character).value == 2
