from dataclasses import replace

import pytest

from tableside.core.refusal import Refusal
from tableside.lima import purchases, starting_points
from tableside.lima.character import HouseRules
from tableside.storage import packs


def test_a_starting_point_that_is_too_dear_names_its_whole_price():
    def begun(sp):
        draft = purchases.begin("Bo", HouseRules())
        return replace(draft, ledger=(replace(draft.ledger[0], amount=sp),))

    def fetch(kind, name):
        entry = next(e for e in packs.starter("lima").entries if (e.kind, e.name) == (kind, name))
        return packs.built(entry), entry

    with pytest.raises(Refusal, match=r"It needs 220\."):
        starting_points.begin_as(begun(150), "Caster", fetch)
    assert starting_points.begin_as(begun(220), "Caster", fetch).character.sp == 0
