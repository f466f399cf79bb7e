import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside import dice
from tests.support import seeded


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("4d6kh3 + 2", [6, 1, 3, 4], 15),
        ("d20", [7], 7),
        ("d%", [100], 100),
        ("2d20k", [3, 17], 17),
        ("2d20kl", [3, 17], 3),
        ("4d6dl", [1, 2, 3, 4], 9),
        ("4d6dh2", [1, 2, 3, 4], 3),
        ("4d6dh1dl1", [1, 2, 3, 4], 5),
        ("2d6!", [6, 2, 6, 1], 15),
        ("2d6!kh2", [6, 2, 5], 11),
        ("2d6ro1", [1, 4, 1], 5),
        ("d6ro6!", [6, 6, 2], 8),
        ("7/2", [], 3),
        ("-7/2", [], -4),
        ("2+3*4", [], 14),
        ("(2+3)*4", [], 20),
        ("10-3-2", [], 5),
        ("--3 + -2 - +1", [], 0),
        ("d6 - d6", [2, 5], -3),
        ("1d4 + 3[fire]", [2], 5),
        (" /ROLL 2 D 6 K H 1 × 2 − 1 ", [3, 5], 9),
        ("/r\u00a0\uff12d6", [3, 5], 8),
        ("(" * 20 + "1" + ")" * 20, [], 1),
    ],
)
def test_notation(text, faces, total):
    assert dice.roll(text, faces=faces).total == total


@pytest.mark.parametrize(
    ("text", "position", "reason"),
    [
        ("2d6 +", 5, "should come here"),
        ("2d", 2, "how many sides"),
        ("1d6 3", 4, "before this"),
        ("4d6r1", 3, "ro1"),
        ("5d10>7", 4, "counting successes"),
        ("1.5", 1, "whole numbers"),
        ("(1+2", 0, "never closed"),
        ("1+2)", 3, "closes nothing"),
        ("d6[fire", 2, "closing ]"),
        ("2d6kh3", 3, "keep 3 dice out of 2"),
        ("d6ro7", 2, "ro1 to ro6"),
        ("d1!", 2, "for ever"),
        ("d1001", 0, "1,000 sides"),
        ("600d6+401d6", 6, "1,000 dice"),
        ("(" * 21 + "1" + ")" * 21, 20, "20 deep"),
        ("1/0", 2, "divided by zero"),
    ],
)
def test_bad_notation_points_at_the_place(text, position, reason):
    with pytest.raises(dice.NotationError, match=reason) as caught:
        dice.roll(text)
    assert caught.value.position == position


@pytest.mark.parametrize(
    ("text", "faces", "reason"),
    [
        ("d6", [7], "cannot show 7"),
        ("d6", [0], "cannot show 0"),
        ("2d6", [1], "Too few"),
        ("d6", [1, 2], "Too many"),
        ("6/(d2-1)", [1], "divides by zero"),
        ("", [], "Type some dice"),
        ("1" + "+1" * 100, [], "200 characters"),
    ],
)
def test_refusals(text, faces, reason):
    with pytest.raises(dice.DiceError, match=reason):
        dice.roll(text, faces=faces)


def test_dice_that_do_not_count_stay_in_the_roll():
    roll = dice.roll("3d6ro1kh2", [1, 2, 5, 4])
    assert [(die.face, die.counts) for die in roll.dice] == [(1, 0), (2, 0), (5, 1), (4, 1)]


def test_turning_a_die_redoes_the_keeping_and_does_not_explode():
    assert dice.roll("2d6!kh1", [2, 5]).with_face(0, 6).total == 6


def test_without_faces_every_face_comes_up():
    assert set(dice.roll("1000d6").faces) == {1, 2, 3, 4, 5, 6}


def test_totals_by_label():
    roll = dice.roll("1d4 + 3[Fire] + 2*d6[fire] - 1 + (d4+1)[ice]", [4, 2, 3])
    assert dice.label_totals(roll) == {"": 3, "fire": 7, "ice": 4}
    with pytest.raises(dice.DiceError, match="term of its own"):
        dice.label_totals(dice.roll("2*(1 + 3[fire])"))


PIECES = [*"d12604%+-*/()!k []x.", "kh", "dl", "ro", "d6", "2d8", "[a]"]
PIECES += ["d20", " adv", " fire", " plus ", "#", "[[", "]]"]


@settings(max_examples=600)
@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=10).map("".join)))
def test_any_text_gives_a_replayable_roll_or_our_error(text):
    try:
        roll = dice.roll(text, seeded(1))
    except dice.DiceError:
        return
    assert dice.roll(text, roll.faces) == roll
