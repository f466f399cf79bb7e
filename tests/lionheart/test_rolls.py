from fractions import Fraction

import pytest

from tableside.core import clock
from tableside.core.refusal import Refusal
from tableside.lionheart import after_roll, rolls
from tableside.lionheart.character import HouseRules
from tableside.lionheart.sheet import health
from tests.support import faces, hero


def at(hp, **facts):
    return health.take_damage(hero(**facts), 11 - hp).character


def stabilising(character, face):
    return rolls.roll(character, rolls.stabilise_test(character), faces(face)).character


def rolled(character, face, dc=None, before=0):
    """A Strength check, at +2."""
    test = rolls.ability_test(character, "Str", dc)
    return rolls.roll(character, test, faces(face), before).character


@pytest.mark.parametrize(
    ("hp", "face", "state"),
    [(-3, 12, "−3 HP, stable"), (-3, 11, "−4 HP, dying"), (-11, 19, "−12 HP, dead")],
)
def test_stabilising(hp, face, state):
    assert health.state_of(stabilising(at(hp), face)) == state


def test_a_natural_20_stabilises_whatever_the_dc():
    assert stabilising(at(-3, house_rules=HouseRules(stabilise_dc=40)), 20).stable


def test_lp_after_a_failed_roll_to_stabilise_give_the_hp_back():
    saved = after_roll.spend(stabilising(at(-11), 19), 1, faces()).character
    assert health.state_of(saved) == "−11 HP, stable"


@pytest.mark.parametrize(("d4", "lp"), [(1, 20), (2, 16), (4, 16)])
def test_the_secret_d4_returns_points_on_a_1_and_only_once(d4, lp):
    bought = after_roll.spend(rolled(clock.start_battle(hero()), 10, dc=14), 2, faces()).character
    outcome = rolls.secret_d4(bought, faces(d4))
    after, told = outcome.character, outcome.told
    assert (after.lp, after.round_use) == (lp, "used")
    assert d4 == 1 or not any(map(str.isdigit, told))
    with pytest.raises(Refusal, match="already rolled"):
        rolls.secret_d4(after, faces(1))


@pytest.mark.parametrize(
    "character",
    [
        after_roll.spend(rolled(hero(), 2, dc=14), None, faces(19)).character,
        rolled(hero(), 2, dc=14, before=1),
        rolled(hero(), 19, dc=14, before=1),
    ],
    ids=["a reroll", "it failed anyway", "it succeeded anyway"],
)
def test_the_secret_d4_needs_a_bonus_that_made_the_difference(character):
    with pytest.raises(Refusal):
        rolls.secret_d4(character, faces(1))


@pytest.mark.parametrize("dc", [2, 3, 14, 22, 23, 27])
def test_the_odds_shown_match_brute_force(dc):
    def share(results):
        return Fraction(sum(result.last_roll.total >= dc for result in results), 20)

    ada, d20 = hero(), range(1, 21)
    for option in rolls.options_before(ada, rolls.ability_test(ada, "Str", dc)):
        assert option.chance == share(rolled(ada, face, dc, option.cost) for face in d20)
    for face in d20[:-1]:
        after = rolled(ada, face, dc)
        one, two, reroll = after_roll.offers(after)
        assert (one.chance, two.chance) == (face + 3 >= dc, face + 4 >= dc)
        assert reroll.chance == share(
            after_roll.spend(after, None, faces(f)).character for f in d20
        )


def test_a_natural_20_is_not_rerolled():
    best = rolled(hero(), 20, dc=23)
    assert [bool(option.refusal) for option in after_roll.offers(best)] == [False, False, True]
    with pytest.raises(Refusal, match="natural 20"):
        after_roll.spend(best, None, faces(1))


def test_one_roll_to_stabilise_a_round():
    tried = stabilising(clock.start_battle(at(-3)), 2)
    with pytest.raises(Refusal, match="already rolled to stabilise"):
        stabilising(tried, 20)
    assert stabilising(clock.new_round(tried).character, 20).stable
    assert stabilising(stabilising(at(-3), 2), 20).stable  # no rounds are counted out of battle
