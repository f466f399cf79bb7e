"""One rule spends LP on any d20 that has landed."""

import pytest

from tableside import lionheart
from tableside.core.refusal import why_not
from tableside.lionheart import after_roll, attacking, rolls
from tableside.lionheart.sheet import health
from tests.lionheart.attack_cards import remedies, words
from tests.lionheart.fighters import barbarian
from tests.support import faces, hero


def saving(face, dc=15):
    """Roll a Reflex save, at +1."""
    return rolls.roll(hero(), rolls.save_test(hero(), "Reflex", dc), faces(face)).character


def swinging(face, ac=26):
    """Roll one swing, at +12."""
    ada = barbarian()
    return attacking.roll(ada, lionheart.attacks(ada)[0], faces(face, 1, 1), ac=ac).character


def refusals(character):
    return [why_not(after_roll.spend, character, bonus, faces(1)) for bonus in (1, 2, None)]


@pytest.mark.parametrize("rolled", [saving, swinging])
@pytest.mark.parametrize(
    ("face", "refused"),
    [
        (1, ["No bonus changes a natural 1.", "No bonus changes a natural 1.", ""]),
        (11, [f"It missed by 3, so +{bonus} is not enough." for bonus in (1, 2)] + [""]),
        (12, ["It missed by 2, so +1 is not enough.", "", ""]),
        (20, ["No bonus changes a natural 20."] * 2 + ["No reroll can beat a natural 20."]),
    ],
)
def test_a_spend_that_cannot_matter_is_refused_on_a_save_and_an_attack_alike(rolled, face, refused):
    assert refusals(rolled(face)) == refused


def test_a_success_takes_no_points_but_a_hit_can_be_rerolled_for_a_critical():
    assert refusals(saving(14)) == ["That roll already succeeds."] * 3
    assert refusals(swinging(14)) == ["That roll already succeeds."] * 2 + [""]


def test_any_spend_is_open_while_the_dc_is_unknown():
    assert refusals(saving(5, dc=None)) == ["", "", ""]


def test_the_dead_can_buy_a_save_and_no_other_roll():
    def killed(character):
        return health.take_damage(character, 500).character

    assert [*map(words, remedies(killed(saving(13))))] == [
        "Reflex missed by 1: 2 LP makes it succeed"
    ]
    assert "is dead" in refusals(killed(swinging(13)))[0]
