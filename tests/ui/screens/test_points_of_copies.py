"""A copy's LP and SP are its player's to spend."""

import pytest

from tableside.core.refusal import why_not
from tableside.lima import ledger, pools, tasks
from tableside.lima import rolls as lima_rolls
from tableside.lionheart import after_roll, points, rolls
from tests.support import faces
from tests.ui.screens.test_spoken_fights import bo, pip, seated


def saved(before=0):
    return rolls.roll(pip(), rolls.save_test(pip(), "Will"), faces(9), before).character


def dodged():
    return lima_rolls.attempt(bo(), tasks.dodge(bo()), faces(9)).character


@pytest.mark.parametrize(
    "spend",
    [
        lambda: saved(before=1),
        lambda: after_roll.spend(saved(), 1, faces()),
        lambda: points.extra_action(pip(), "move"),
        lambda: points.hint(pip(), given=True),
        lambda: lima_rolls.reroll(dodged(), 0, faces(9)),
        lambda: pools.turn_sp_into_pe(bo(pe_spent=9)),
    ],
)
def test_the_rules_refuse_to_spend_them(spend):
    assert "are spent on their player’s device" in why_not(spend)


def test_the_gm_can_still_correct_them():
    corrected = ledger.correct_sp(bo(), 7, "Miscounted").character
    assert (corrected.sp, corrected.copy) == (7, bo().copy)


@pytest.mark.parametrize(
    ("who", "roll", "offers"),
    [
        (pip, "Will", ["Spend LP", "LP on the next roll", "2 LP: +1"]),
        (bo, "Dodge", ["SP boost", "+5 PE", "3 SP: reroll", "Play Buy"]),
    ],
)
def test_a_copys_sheet_offers_none(who, roll, offers):
    seated(who().unshared()).throwing(9).press(roll).sees(*offers)
    words = seated(who()).throwing(9).press(roll).words
    assert [offer for offer in offers if offer in words] == []
