from decimal import Decimal

import pytest

from tableside.core.refusal import Refusal
from tableside.ui.screens.tray import dice_text
from tableside.ui.widgets import Amount, Number, Weight, percent


def field(kind, typed):
    return kind({"Damage": typed}, "Damage")


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        (" 12 ", 12),
        ("+2", 2),
        ("−2", -2),
        ("- 2", -2),
        ("\uff11\uff12", 12),
        ("1,000", 1000),
        ("", None),
    ],
)
def test_whole_numbers(typed, value):
    assert field(Number, typed).optional == value


@pytest.mark.parametrize("typed", ["1.5", "1,5", "two", "1 2", "1e3", "1_0", "9" * 10, "1²"])
def test_what_is_not_a_whole_number_names_its_field(typed):
    with pytest.raises(Refusal, match="Damage must be a whole number"):
        _ = field(Number, typed).value


@pytest.mark.parametrize(
    ("typed", "pounds"),
    [
        ("0,5", "0.5"),
        (" .25 ", "0.25"),
        ("+2", "2"),
        ("3 lbs", "3"),
        ("0,125", "0.125"),
        ("", "0"),
        ("1/2", "0.5"),
        ("1½", "1.5"),
        ("½ lb.", "0.5"),
        ("2 1/4", "2.25"),
        ("1-1/2 lbs", "1.5"),
        ("1/3", "0.333333"),
        ("20/2", "10"),
        ("—", "0"),
        ("-", "0"),
    ],
)
def test_weights(typed, pounds):
    assert field(Weight, typed).value == Decimal(pounds)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("1,250", "two ways"), ("-1", "pounds"), ("NaN", "pounds"), ("1/0", "pounds")],
)
def test_a_doubtful_weight_is_not_guessed(typed, reason):
    with pytest.raises(Refusal, match=reason):
        _ = field(Weight, typed).value


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (1e-9, "under 0.1%"),
        (0.45, "45%"),
        (0.0975, "9.8%"),
        (0.99999, "over 99.9%"),
        (1, "100%"),
    ],
)
def test_a_percentage_never_rounds_to_a_certainty(chance, shown):
    assert percent(chance) == shown


@pytest.mark.parametrize(
    ("text", "sides", "built"),
    [
        ("", 6, "1d6"),
        ("d6", 6, "2d6"),
        ("2d6 + 3", 6, "3d6 + 3"),
        ("2d6", 8, "2d6 + 1d8"),
        ("9 - d6", 6, "9 - d6 + 1d6"),
    ],
)
def test_tapping_a_die(text, sides, built):
    assert dice_text.with_die(text, sides) == built


def test_tapping_bonuses_and_suffixes():
    assert dice_text.with_bonus("d6 + 1", -1) == "d6"
    assert dice_text.with_bonus("d6 * -2", -1) == "d6 * -2 − 1"
    assert dice_text.with_suffix("4d6 + 2", "dl1") == "4d6dl1 + 2"


@pytest.mark.parametrize(
    ("typed", "dice"),
    [("5 SP", "5"), ("1,000", "1000"), ("5+3", "5+3"), ("2d8 + 3 hp", "2d8 + 3"), ("7dmg", "7")],
)
def test_amounts(typed, dice):
    assert field(Amount, typed).value == dice


@pytest.mark.parametrize("typed", ["abc", "1.5", "5 3", "5+", "", "SP"])
def test_what_is_no_amount_names_its_field(typed):
    with pytest.raises(Refusal, match=r"^Damage (must be|needs)"):
        _ = field(Amount, typed).value
