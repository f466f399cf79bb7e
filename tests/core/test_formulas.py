import pytest

from tableside.core import formulas
from tableside.core.modifiers import Modifier
from tableside.core.refusal import Refusal

FIGURE = {"level": 7, "cha": -2}.__getitem__


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("(level+1)/2", 4),
        ("3 + Cha", 1),
        ("3 - Cha", 5),
        ("level, at most +5", 5),
        ("Cha, at least 0, at most 3", 0),
        ("level*900", 999),
    ],
)
def test_a_formula(formula, value):
    assert formulas.value(formula, FIGURE) == value


@pytest.mark.parametrize(
    ("template", "dice"),
    [
        ("1d8+{level, at most 5}", "1d8+5"),
        ("{level/2}d6[fire]", "3d6[fire]"),
        ("1d8+{Cha}", "1d8-2"),
        ("{Cha}d6+1", "0+1"),
        ("{level+3}d6", "10d6"),
    ],
)
def test_dice_that_grow(template, dice):
    assert formulas.filled(template, FIGURE) == dice


@pytest.mark.parametrize(
    "fields",
    [
        {"formula": "6/Cha"},
        {"formula": "1d6"},
        {"formula": "level +"},
        {"dice": "1d{level}"},
        {"dice": "{}d6"},
        {"dice": "{level d6"},
    ],
)
def test_what_could_not_be_worked_out_is_refused_as_it_is_typed(fields):
    with pytest.raises(Refusal):
        Modifier("damage", **fields)


@pytest.mark.parametrize(
    ("template", "lowest", "words"),
    [
        ("{level, at most 10}d6", 5, "5d6 (growing with level to 10d6)"),
        ("{(level+1)/2, at most 5}d4", 1, "1d4 (growing with level to 5d4)"),
        ("{level/2}d6", 2, "1d6 (growing with level)"),
        ("{level, at most 5}d4", 9, "5d4"),
        ("1d8+{Wis}", 1, "1d8+(Wis modifier)"),
        ("2d6", 1, "2d6"),
        ("", 1, ""),
    ],
)
def test_dice_that_grow_read_as_words(template, lowest, words):
    assert formulas.spoken(template, lowest) == words


@pytest.mark.parametrize(
    ("formula", "amount", "words"),
    [
        ("2+level/6, at most 5", 0, "+2 (growing with level to +5)"),
        ("level", 1, "+2 (growing with level)"),
        ("Cha, at least 0", 0, "+Cha modifier (at least 0)"),
    ],
)
def test_a_bonus_that_grows_reads_as_words(formula, amount, words):
    assert formulas.spoken_bonus(formula, amount) == words
