from dataclasses import replace

import pytest

from tableside import lionheart
from tableside.core import clock
from tableside.core.refusal import Refusal
from tableside.lionheart import after_roll, points, rolls
from tableside.lionheart.sheet import health
from tests.support import faces, hero


def rolled(character, face, dc=None, before=0):
    """A Strength check, at +2."""
    test = rolls.ability_test(character, "Str", dc)
    return rolls.roll(character, test, faces(face), before).character


SPENDS = {
    "+1 before": (lambda c: rolled(c, 10, before=1), 1, 13),
    "+4 before": (lambda c: rolled(c, 10, before=4), 4, 16),
    "+1 after": (lambda c: after_roll.spend(c, 1, faces()).character, 2, 13),
    "+2 after": (lambda c: after_roll.spend(c, 2, faces()).character, 4, 14),
    "a higher reroll": (lambda c: after_roll.spend(c, None, faces(18)).character, 5, 20),
    "a lower reroll": (lambda c: after_roll.spend(c, None, faces(2)).character, 5, 12),
    "move": (lambda c: points.extra_action(c, "move").character, 1, 12),
    "swift": (lambda c: points.extra_action(c, "swift").character, 2, 12),
    "standard": (lambda c: points.extra_action(c, "standard").character, 3, 12),
    "full-round": (lambda c: points.extra_action(c, "full-round").character, 4, 12),
    "a hint": (lambda c: points.hint(c, given=True).character, 3, 12),
    "cheating death": (lambda c: points.cheat_death(c).character, 10, 12),
    "saving an ally": (lambda c: points.cheat_death_for(c, "Rex").character, 10, 12),
}


def at(hp, **facts):
    return health.take_damage(hero(**facts), 11 - hp).character


@pytest.mark.parametrize(
    ("maximum", "alignment", "regain"),
    [(7, "good", 7), (7, "neutral", 3), (1, "neutral", 1), (7, "evil", 1), (0, "evil", 0)],
)
def test_daily_regain(maximum, alignment, regain):
    assert lionheart.daily_regain(maximum, alignment) == regain


@pytest.mark.parametrize(("lp", "after"), [(3, 13), (15, 20)])
def test_a_morning_adds_up_to_the_maximum(lp, after):
    assert points.new_day(hero(lp=lp, alignment="neutral")).character.lp == after


@pytest.mark.parametrize(("spend", "cost", "total"), SPENDS.values(), ids=SPENDS)
def test_each_use_has_its_cost_and_takes_the_round(spend, cost, total):
    fighting = rolled(clock.start_battle(hero()), 10)
    after = spend(fighting)
    assert (after.lp, after.last_roll.total) == (20 - cost, total)
    with pytest.raises(Refusal, match=f"Needs {cost} LP"):
        spend(replace(fighting, lp=cost - 1))
    used = points.extra_action(fighting, "move").character
    with pytest.raises(Refusal, match="already used this round"):
        spend(used)
    assert spend(clock.new_round(used).character).lp == 19 - cost
    assert spend(points.override(used).character).round_use == "used"


def test_out_of_battle_only_a_roll_limits_uses():
    twice = points.extra_action(rolled(hero(), 10, before=1), "move").character
    with pytest.raises(Refusal, match="One roll takes one use"):
        after_roll.spend(twice, 1, faces())
    with pytest.raises(Refusal, match="from 0 to 4"):
        rolled(hero(), 10, before=5)


def test_no_hint_costs_nothing():
    fighting = clock.start_battle(hero())
    assert points.hint(fighting, given=False).character == fighting


def test_the_log_tells_of_an_override():
    allowed = points.override(
        points.hint(clock.start_battle(hero()), given=True).character
    ).character
    assert "GM allowed" in points.cheat_death(allowed).told


def test_cheating_death():
    assert health.state_of(points.cheat_death(at(-40)).character) == "−1 HP, stable"
    assert health.state_of(points.cheat_death(at(-40), -5).character) == "−5 HP, stable"
    with pytest.raises(Refusal, match="from −11 to −1"):
        points.cheat_death(at(-40), -12)


@pytest.mark.parametrize("role", ["companion", "ally"])
def test_cheating_death_for_a_friend(role):
    payer, saved = points.rescue(hero(), at(-40, role=role))
    assert (payer.character.lp, health.condition(saved.character)) == (10, "stable")


@pytest.mark.parametrize("role", ["player", "enemy"])
def test_never_for_a_player_or_an_enemy(role):
    with pytest.raises(Refusal, match="cannot cheat death for"):
        points.rescue(hero(), at(-40, role=role))


def test_a_new_day_ends_the_last_roll():
    with pytest.raises(Refusal, match="Roll a d20 first"):
        after_roll.spend(points.new_day(rolled(hero(), 5)).character, 1, faces())


def test_an_enemy_saves_no_one_else():
    with pytest.raises(Refusal, match="enemy’s LP"):
        points.rescue(hero(role="enemy"), hero(role="ally"))


@pytest.mark.parametrize("facts", [{"lp": 2}, {"round": 1, "round_use": "used"}])
def test_declining_a_hint_is_free_whatever_is_left(facts):
    assert points.hint(hero(**facts), given=False).character == hero(**facts)


@pytest.mark.parametrize(("hours", "lp"), [(1, 0), (7, 0), (8, 1), (31, 1), (32, 2), (72, 3)])
def test_only_a_night_of_rest_brings_a_morning(hours, lp):
    assert points.rest(hero(lp=0, alignment="evil"), hours).character.lp == lp
