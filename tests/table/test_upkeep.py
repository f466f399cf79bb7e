"""A bard's song lasts on friends only while the bard keeps it up."""

from dataclasses import replace

import pytest

from tableside.core import trackers
from tests.lionheart.classed import classed
from tests.support import hero
from tests.ui.screens.battles import in_battle


def bard():
    return replace(classed("Bard"), id="b", name="Bea")


def singing(*taps):
    gm = in_battle(bard(), hero(id="a"), hero(id="o", name="Orc", role="enemy"))
    gm.press(*taps or ["Inspire courage", "Cast"])
    assert inspired(gm) == "ab"
    return gm


def inspired(gm):
    return "".join(id for id in "abo" if any(e.active for e in gm[id].effects))


def test_its_tile_counts_the_rounds_that_are_left():
    singing().sees("Inspire courage Performance rounds ×3")


@pytest.mark.parametrize(
    "start", [(), ("Group effect", "Friends", "Inspire courage")], ids=["cast", "typed"]
)
def test_it_ends_with_the_bards_last_round(start):
    gm = singing(*start).press("Next round", "Next round", "Next round")
    assert inspired(gm) == "ab"
    assert inspired(gm.press("Next round")) == ""
    assert inspired(gm.press("Undo")) == "ab"


def test_it_ends_when_the_bard_falls():
    assert inspired(singing().press("Damage", "12")) == ""


def test_it_ends_when_the_bard_stops_on_their_own_sheet():
    gm = singing().sheet("b")
    assert inspired(gm.press("Inspire courage: On")) == ""


def test_a_bard_who_is_not_ticked_still_pays():
    gm = in_battle(bard(), hero(id="a")).press("Inspire courage").tick("Bea").press("Cast")
    assert trackers.named(gm["b"], "Performance rounds").left == 3
    assert [effect.name for effect in gm["a"].effects] == ["Inspire courage"]


def test_a_rage_is_switched_at_the_table_and_a_song_is_only_cast():
    gm = in_battle(replace(classed("Barbarian"), id="k"), bard()).press("Rage")
    assert [effect.name for effect in gm["k"].effects if effect.active] == ["Rage"]
    assert gm.press("Next turn").words.count("Inspire courage") == 1
