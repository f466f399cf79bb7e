from collections import Counter
from fractions import Fraction

import pytest

from tableside import dice
from tableside.ui.screens.tray.chart import chart


def brute_force(text, most_faces=99):
    """Every way the dice can fall, found by rolling."""
    chances, open_ends = Counter(), [((), Fraction(1))]
    while open_ends:
        faces, chance = open_ends.pop()
        try:
            chances[dice.replay(text, faces).total] += chance
        except dice.FacesNeeded as need:
            if len(faces) < most_faces:
                shown = range(1, need.sides + 1)
                open_ends += [((*faces, face), chance / need.sides) for face in shown]
    return dict(chances)


@pytest.mark.parametrize(
    "text",
    [
        *["5", "3d6", "4d6kh3", "3d6kl2", "3d4dh", "3d4dl2", "4d4dh1dl1", "4d4kh3kl2", "2d4dl2"],
        *["2d6ro1", "3d4ro4kh2", "d6-d6", "-d8/3", "d4*d4+1[x]", "(d6+2)/d3", "2d6*2", "3d1"],
        *["d1ro1", "2d2ro2"],
        *["7d3", "6d3dl1", "6d3dh1", "8d2dl1", "4d3ro1dl1", "3d1dl1", "3d4kh0", "5d3kh4dh1dl1"],
    ],
)
def test_odds_match_brute_force(text):
    assert dict(dice.odds(text)) == brute_force(text)


@pytest.mark.parametrize(
    "text",
    [
        *["d6!", "2d4!", "2d4!kh2", "2d4!kl1", "2d4!dl1", "2d4!dh1"],
        *["2d4!kl2", "2d4!kh2kl1", "2d4!dh1dl1", "2d4!kl2kh1"],
    ],
)
def test_exploding_odds_match_brute_force_up_to_the_cut_off(text):
    odds, counted = dice.odds(text), brute_force(text, most_faces=9)
    assert sum(odds.values()) == 1
    assert odds.cut_off
    assert all(abs(odds.get(total, 0) - chance) < 5e-4 for total, chance in counted.items())


def test_reading_the_odds():
    odds = dice.odds("2d20kh1")
    assert odds[20] == Fraction(39, 400)
    assert odds.at_least(11) == Fraction(3, 4)
    assert dice.odds("2d6").mean == 7


@pytest.mark.parametrize("text", ["1000d1000", "d1000*d1000", "20d2!kh1", "500d20kh250"])
def test_past_the_work_limit_the_roll_still_works(text):
    with pytest.raises(dice.TooMuchWork):
        dice.odds(text)
    assert dice.roll(text).total >= 1


def test_explosions_hardly_touch_the_lowest_die():
    assert dice.odds("10d100!kl1").at_least(2) == pytest.approx((98 / 99) ** 10)


def test_dropping_one_of_many_dice():
    odds = dice.odds("100d6dl1")
    assert odds[99] == Fraction(1, 6**100)
    assert odds[594] == Fraction(1 + 100 * 5, 6**100)
    assert odds.mean == 350 - sum(Fraction(face, 6) ** 100 for face in range(1, 7))


@pytest.mark.parametrize(
    "text", ["4d6dl1", "10d10!kh5", "20d6", "100d6", "100d6dl1 + 5", "10d100!kl1", "16d20!kl1"]
)
def test_the_tray_charts(text):
    assert "<svg" in chart(text, None, None)


@pytest.mark.parametrize("text", ["10d100", "3d1000dl1", "1000d6kh2", "200d4dl99dh99", "40d6!dl1"])
def test_the_tray_leaves_out_odds_that_would_freeze_it(text):
    assert "too many outcomes" in chart(text, None, None)


def test_a_possible_division_by_zero_has_no_odds():
    with pytest.raises(dice.DiceError, match="divide by zero"):
        dice.odds("6/(d2-1)")
