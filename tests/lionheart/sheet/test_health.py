import pytest

from tableside.core.refusal import Refusal
from tableside.lionheart import points, scores
from tableside.lionheart.character import HouseRules
from tableside.lionheart.sheet import health
from tests.support import hero


def at(hp, **facts):
    return health.take_damage(hero(**facts), 11 - hp).character


@pytest.mark.parametrize(
    ("hp", "state"), [(1, "fine"), (0, "disabled"), (-1, "dying"), (-11, "dying"), (-12, "dead")]
)
def test_conditions(hp, state):
    assert health.condition(at(hp)) == state


def test_the_death_threshold_is_a_house_rule():
    assert health.condition(at(-10, house_rules=HouseRules(dead_at=10))) == "dead"


def test_healing_stabilises_damage_undoes_it_and_the_dead_do_not_heal():
    healed = health.heal(at(-5), 1).character
    assert health.state_of(healed) == "−4 HP, stable"
    assert health.state_of(health.take_damage(healed, 1).character) == "−5 HP, dying"
    assert scores.hp(health.heal(healed, 99).character) == 11
    with pytest.raises(Refusal, match="is dead"):
        health.heal(at(-12), 5)


def test_temporary_hp_go_first_and_do_not_come_back():
    ada = health.set_temporary_hp(hero(damage=5), 7).character
    once = health.take_damage(ada, 4).character
    twice = health.take_damage(once, 5).character
    assert [(scores.hp(c), c.temporary_hp) for c in (once, twice)] == [(6, 3), (4, 0)]
    assert health.heal(once, 99).character.temporary_hp == 3
    assert points.new_day(once).character.temporary_hp == 0


def test_a_hit_that_temporary_hp_absorb_leaves_the_stable_stable():
    ada = hero(damage=13, stable=True, temporary_hp=3)
    assert [health.take_damage(ada, n).character.stable for n in (3, 4)] == [True, False]
