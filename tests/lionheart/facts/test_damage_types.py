import pytest

from tableside import dice
from tableside.lionheart.facts import damage_types
from tests.support import seeded


@pytest.mark.parametrize(
    ("text", "normal", "critical"),
    [
        ("1d8 + 4 plus 1d6 cold", "1d8+5 + 1d6 cold", "2d8+10 + 1d6 cold"),
        ("2d6[cold]", "2d6+1 cold", "4d6+2 cold"),
        ("1d4 - 1 + 2 fire", "1d4 + 2 fire", "2d4 + 2 fire"),
        ("2d6kh1", "2d6kh1+1", "2d6kh1+2d6kh1+2"),
        ("3", "4", "8"),
        ("", "", ""),
    ],
)
def test_dice_of_another_type_are_extra(text, normal, critical):
    own, extra = damage_types.own_and_extra(text)
    assert [damage_types.written(own, 1, extra, times) for times in (1, 2)] == [normal, critical]


@pytest.mark.parametrize(
    "text", ["4d6ro1!dl1 - 2 + 2*(1d4+1)[fire]", "-1 + 1d8/2 - 1d4 cold", "(1d6+1)*2 + d% acid"]
)
def test_dice_taken_apart_still_roll_the_same(text):
    roller = seeded(1)
    apart = sum(dice.roll(part, roller).total for part in damage_types.own_and_extra(text) if part)
    assert apart == dice.roll(text, seeded(1)).total
