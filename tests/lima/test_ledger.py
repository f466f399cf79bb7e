import pytest

from tableside import dice
from tableside.lima import ledger


@pytest.mark.parametrize("award", ledger.AWARDS)
def test_award_dice_span_the_table(award):
    odds = dice.odds(award.dice)
    assert f"{min(odds)}–{max(odds)}" == award.span
