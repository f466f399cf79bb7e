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
